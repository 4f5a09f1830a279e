#include "core/formats/readers/readers.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/corpus/decompress.h"
#include "core/corpus/encoding.h"
#include "core/corpus/refusal.h"
#include "core/formats/readers/json_paths.h"
#include "core/report/units.h"

namespace jsongauge {

Reader pprofReader();
Reader runFileReader();
Reader googleBenchmarkReader();
Reader k6Reader();
Reader goJsonReader();
Reader goTextReader();
Reader wrkReader();

namespace {

const Reader* readerFor(const Glance& glance) {
    const auto found = std::ranges::find_if(readers(), [&](const Reader& each) { return each.recognises(glance); });
    return found == readers().end() ? nullptr : &*found;
}

}  // namespace

std::span<const Reader> readers() {
    static const std::array all{pprofReader(),  runFileReader(), googleBenchmarkReader(), k6Reader(), goJsonReader(),
                                goTextReader(), wrkReader()};
    return all;
}

const Reader* unwrapAndRecognise(std::string& bytes, std::vector<std::string>& notices, const std::stop_token& stop) {
    std::vector<std::string> unpacking;
    bytes = decompress(std::move(bytes), unpacking, stop);
    // A profile is binary, so it has no encoding, and it is nearly always compressed.
    if (const Reader& profiles = readers().front(); profiles.recognises({.bytes = bytes})) {
        return &profiles;
    }
    notices.insert(notices.end(), unpacking.begin(), unpacking.end());
    bytes = toUtf8(std::move(bytes), notices, stop);
    return readerFor({.bytes = bytes, .keys = earlyKeysOf(bytes)});
}

void refuseAsNoResults(std::string_view bytes) {
    if (bytes.find_first_not_of(jsonWhitespace) == std::string_view::npos) {
        throw Refusal("it is empty");
    }
    const auto keys = earlyKeysOf(bytes);
    if (keys.contains("findings") && keys.contains("results/label")) {
        throw Refusal(
            "it is the output of --json, which has no samples; `jsongauge export RUN -o FILE.json` writes a "
            "run that can be imported");
    }
    if (keys.contains("metric") && keys.contains("data")) {
        throw Refusal("it looks like k6's stream of points; import the file of --summary-export or handleSummary");
    }
    std::vector<std::string_view> titles;
    std::ranges::transform(readers(), std::back_inserter(titles), &Reader::title);
    throw Refusal(fmt::format("it holds no results in a known format ({}){}", fmt::join(titles, ", "),
                              keys.empty() ? "" : "; `jsongauge run` measures JSON as a corpus"));
}

ForeignResult& addResult(ResultFile& file, std::string_view name, std::string_view package) {
    if (file.results.size() == maxResultsInFile) {
        throw Refusal(fmt::format("it has over {} different results", formatCount(maxResultsInFile)));
    }
    return file.results.emplace_back(ForeignResult{.name = validUtf8(name), .package = validUtf8(package)});
}

}  // namespace jsongauge
