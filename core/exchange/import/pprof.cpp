#include "core/analysis/profile/read.h"
#include "core/exchange/import/readers.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

/// A protocol buffer has no signature. Every profile's string table (field 6) has one of these units, after its
/// length, which is a control character that no JSON text can hold.
bool isProfile(const Glance& glance) {
    const std::string_view bytes = glance.bytes;
    const auto has = [&](std::string_view entry) { return bytes.find(entry) != std::string_view::npos; };
    const bool binary = bytes.substr(0, 4096).find_first_of("\1\2\3\4\5\6\7\10") != std::string_view::npos;
    return binary && (has("2\013nanoseconds") || has("2\005count") || has("2\005bytes"));
}

ResultFile readProfileFile(std::string_view bytes, const std::stop_token& /*stop*/) {
    ResultFile file{.tool = imported::pprof};
    Profile& profile = addResult(file, "").profile.emplace(readPprof(bytes));
    if (profile.stacks.empty()) {
        throw Refusal("the profile has no samples");
    }
    for (std::string& function : profile.functions) {
        function = validUtf8(function);
    }
    return file;
}

}  // namespace

Reader pprofReader() {
    return {.title = "pprof", .layout = Reader::Layout::Binary, .recognises = isProfile, .read = readProfileFile};
}

}  // namespace jsongauge
