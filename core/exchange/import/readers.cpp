#include "core/exchange/import/readers.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/analysis/report/units.h"
#include "core/exchange/import/json_paths.h"
#include "core/model/refusal.h"

namespace jsongauge {

Reader pprofReader();
Reader runFileReader();
Reader googleBenchmarkReader();
Reader k6Reader();
Reader goJsonReader();
Reader goTextReader();
Reader wrkReader();

std::span<const Reader> readers() {
    static const std::array all{pprofReader(),  runFileReader(), googleBenchmarkReader(), k6Reader(), goJsonReader(),
                                goTextReader(), wrkReader()};
    return all;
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

void addNotice(ResultFile& file, std::string notice) {
    if (std::ranges::find(file.notices, notice) == file.notices.end()) {
        file.notices.push_back(std::move(notice));
    }
}

}  // namespace jsongauge
