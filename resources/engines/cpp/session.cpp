#include "resources/engines/cpp/session.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "core/model/error.h"
#include "core/system/mapped_files.h"
#include "resources/engines/cpp/cell_list.h"

namespace jsongauge {
namespace {

namespace json = boost::json;

constexpr int protocolVersion = 1;
constexpr const char* buildFlags =
#include "build_flags.inc"
    ;

std::string compiler() {
#ifdef __clang__
    return fmt::format("Clang {}.{}.{}", __clang_major__, __clang_minor__, __clang_patchlevel__);
#else
    return fmt::format("GCC {}.{}.{}", __GNUC__, __GNUC_MINOR__, __GNUC_PATCHLEVEL__);
#endif
}

/// By what this process has loaded, which a build or LD_LIBRARY_PATH may have chosen. A static library gets no note.
std::string sharedLibraryNote(std::string_view nameStart) {
    if (nameStart.empty()) {
        return {};
    }
    for (const std::filesystem::path& file : filesMappedBy(getpid())) {
        if (const std::string name = file.filename(); name.starts_with(nameStart)) {
            const bool isOfSystem = file.native().starts_with("/usr/lib/") || file.native().starts_with("/usr/lib64/");
            return isOfSystem ? "; shared library as installed"
                              : fmt::format("; shared library {}, not the system's", name);
        }
    }
    return {};
}

/// A library may quote invalid UTF-8 from its input, which a message cannot hold.
std::string sendable(std::string_view text) {
    boost::system::error_code invalid;
    json::parse(json::serialize(json::string_view(text)), invalid);
    std::string escaped;
    for (const unsigned char byte : text) {
        escaped += invalid && byte >= 0x80 ? fmt::format("\\x{:02x}", byte) : std::string(1, static_cast<char>(byte));
    }
    return escaped;
}

}  // namespace

json::object Session::answer(std::string_view line) {
    try {
        const json::value request = json::parse(line);
        if (!request.is_object()) {
            throw Error("a request must be an object");
        }
        const std::string type = textField(request.get_object(), "type");
        Message reply = dispatch(type, request.get_object());
        reply["type"] = type;
        return reply;
    } catch (const std::bad_alloc&) {
        measured_.reset();
        return {{"type", "error"}, {"message", "out of memory"}};
    } catch (const std::exception& error) {
        return {{"type", "error"}, {"message", sendable(error.what())}};
    }
}

json::object Session::dispatch(std::string_view type, const Message& request) {
    if (type == "hello") {
        return hello();
    }
    if (served_) {
        return dispatchWhileServing(type, request);
    }
    if (type == "serve") {
        return serve(request);
    }
    if (type == "counters") {
        throw Error("no cell is served");
    }
    if (type == "prepare") {
        measured_.reset();
        measured_ = std::make_unique<MeasuredCell>(codecs_, request);
        return {};
    }
    if (type == "sample") {
        return measured().sample(request);
    }
    if (type == "memory") {
        return measured().memory(request);
    }
    if (type == "verify") {
        return measured().verify(request);
    }
    if (type == "profile") {
        return measured().profile(request);
    }
    throw Error(fmt::format("unknown request \"{}\"", type));
}

json::object Session::dispatchWhileServing(std::string_view type, const Message& request) {
    if (type == "counters") {
        return served_->counters();
    }
    if (type == "verify") {
        return served_->verify(request);
    }
    if (type == "profile") {
        return served_->profile(request, host_);
    }
    throw Error(fmt::format("a server takes no request \"{}\"", type));
}

json::object Session::serve(const Message& request) {
    if (!makeBodyCodec_) {
        CellRequest(request).refuse();
    }
    served_ = std::make_unique<ServedCell>(makeBodyCodec_, request);
    return served_->endpoint();
}

json::object Session::hello() const {
    const CodecDescription about = codecs_.at({})()->describe();
    const std::string heading = fmt::format("// {} {}, built with {}\n", about.library, about.version, buildFlags);
    Message reply{
        {"protocol", protocolVersion},
        {"language", "C++"},
        {"library", about.library},
        {"standard_library", false},
        {"collects", false},
        {"version", about.version},
        {"toolchain", compiler()},
        {"build_flags", std::string(buildFlags) + sharedLibraryNote(about.sharedLibrary)},
        {"settings", about.settings + "; malloc's thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB)"},
        {"cells", describeCells(codecs_, heading)}};
    if (makeBodyCodec_) {
        const std::unique_ptr<BodyCodec> bodyCodec = makeBodyCodec_();
        reply["server"] = describeServer(*bodyCodec, heading);
        reply["settings"].as_string().append("; when serving, " + bodyCodec->describe().settings);
    }
    return reply;
}

MeasuredCell& Session::measured() {
    if (!measured_) {
        throw Error("no cell is prepared");
    }
    return *measured_;
}

}  // namespace jsongauge
