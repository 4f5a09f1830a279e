#include "core/codecs/session.h"

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include <chrono>

#include "core/codecs/profiler/folded.h"
#include "core/codecs/profiler/sampler.h"
#include "core/model/error.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

namespace json = boost::json;
using Clock = std::chrono::steady_clock;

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

std::int64_t nanoseconds(Clock::duration duration) {
    return std::chrono::nanoseconds(duration).count();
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
        codec_.reset();
        return {{"type", "error"}, {"message", "out of memory"}};
    } catch (const std::exception& error) {
        return {{"type", "error"}, {"message", error.what()}};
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
        return prepare(request);
    }
    if (type == "sample") {
        return sample(request);
    }
    if (type == "verify") {
        return verify(request);
    }
    if (type == "profile") {
        return profile(request);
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
    return {{"port", served_->port()}};
}

json::object Session::hello() const {
    const CodecDescription about = makeCodec_()->describe();
    const std::string heading = fmt::format("// {} {}, built with {}\n", about.library, about.version, buildFlags);
    json::array cells;
    for (const auto& [op, code] : {std::pair("decode", about.decodeCode), std::pair("encode", about.encodeCode)}) {
        if (!code.empty()) {
            cells.push_back(Message{{"op", op}, {"model", "generic"}, {"io", "buffer"}, {"code", heading + code}});
        }
    }
    Message reply{
        {"protocol", protocolVersion},
        {"language", "C++"},
        {"library", about.library},
        {"version", about.version},
        {"toolchain", compiler()},
        {"build_flags", std::string(buildFlags) + (about.sharedLibrary ? "; shared library as installed" : "")},
        {"settings", about.settings + "; malloc's thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB)"},
        {"cells", cells}};
    if (!about.caveat.empty()) {
        reply["caveat"] = about.caveat;
    }
    if (makeBodyCodec_) {
        const std::unique_ptr<BodyCodec> bodyCodec = makeBodyCodec_();
        reply["server"] = describeServer(*bodyCodec, heading);
        reply["settings"].as_string().append("; when serving, " + bodyCodec->describe().settings);
    }
    return reply;
}

json::object Session::prepare(const Message& request) {
    codec_.reset();
    std::unique_ptr<Codec> codec = makeCodec_();
    const CellRequest cell(request);
    encodes_ = cell.op == "encode";
    const bool knownOp = cell.op == "decode" || (encodes_ && !codec->describe().encodeCode.empty());
    if (!knownOp || cell.model != "generic" || cell.io != "buffer" || cell.threads != 1) {
        cell.refuse();
    }
    documents_ =
        std::make_unique<Documents>(readFile(textField(request, "corpus")), readFile(textField(request, "documents")));
    if (encodes_) {
        codec->prepareEncode(*documents_);
    }
    codec_ = std::move(codec);
    return {};
}

json::object Session::sample(const Message& request) {
    requirePrepared();
    const std::int64_t iterations = countField(request, "iterations", 1);
    const json::value* timeEach = request.if_contains("time_each");
    if (timeEach == nullptr || *timeEach != true) {
        const auto start = Clock::now();
        for (std::int64_t done = 0; done < iterations; ++done) {
            operate();
        }
        const auto elapsed = Clock::now() - start;
        return {{"elapsed_ns", nanoseconds(elapsed)}};
    }

    std::vector<std::int64_t> each(iterations);
    const auto start = Clock::now();
    auto previous = start;
    for (std::int64_t& duration : each) {
        operate();
        const auto now = Clock::now();
        duration = nanoseconds(now - previous);
        previous = now;
    }
    Message reply{{"elapsed_ns", nanoseconds(previous - start)}};
    reply["each_ns"] = json::array(each.begin(), each.end());
    return reply;
}

json::object Session::verify(const Message& request) {
    requirePrepared();
    Message reply = reportValues(request, [&](ValueVisitor& visitor) { codec_->walk(visitor); }, codec_->counts());
    if (request.contains("output")) {
        overwrite(textField(request, "output"), codec_->output());
    }
    return reply;
}

json::object Session::profile(const Message& request) {
    requirePrepared();
    const std::chrono::nanoseconds duration(countField(request, "duration_ns", 0));
    const std::string path = textField(request, "path");

    Sampler sampler;
    std::int64_t iterations = 0;
    const auto start = Clock::now();
    auto elapsed = Clock::duration::zero();
    do {
        // Batches of a sixteenth of the work so far keep the clock out of a tiny document's profile.
        for (std::int64_t left = iterations / 16 + 1; left > 0; --left, ++iterations) {
            operate();
        }
        elapsed = Clock::now() - start;
    } while (elapsed < duration);
    const SampledStacks sampled = sampler.stop();

    overwrite(path, foldedText(sampled));
    return {{"format", "folded"}, {"period_ns", sampled.period.count()}, {"iterations", iterations}};
}

void Session::requirePrepared() const {
    if (!codec_) {
        throw Error("no cell is prepared");
    }
}

void Session::operate() {
    if (encodes_) {
        codec_->encode();
    } else {
        codec_->decode(*documents_);
    }
}

}  // namespace jsongauge
