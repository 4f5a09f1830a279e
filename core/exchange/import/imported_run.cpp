#include "core/exchange/import/imported_run.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/analysis/report/units.h"
#include "core/analysis/stats/median.h"
#include "core/exchange/import/benchmark_name.h"
#include "core/exchange/import/plausibility.h"
#include "core/exchange/import/series.h"

namespace jsongauge {
namespace {

/// Each sample is a row of the store. Past this many, only the times are kept one by one.
constexpr std::size_t mostSamples = 500'000;

std::optional<double> medianOf(const ForeignResult& result, std::string_view metric) {
    const auto found = result.values.find(metric);
    return found == result.values.end() ? std::nullopt : std::optional(estimateMedian(found->second).median);
}

std::size_t countSamples(const std::vector<ResultFile>& files) {
    std::size_t count = 0;
    for (const ResultFile& file : files) {
        for (const ForeignResult& result : file.results) {
            for (const auto& [metric, values] : result.values) {
                count += values.size();
            }
        }
    }
    return count;
}

void keepOnlyMedians(ForeignResult& result) {
    for (auto& [metric, values] : result.values) {
        if (metric != metric::nsPerOp && result.values.contains(metric::nsPerOp)) {
            values = {estimateMedian(std::move(values)).median};
        }
    }
}

/// By round and then metric, as the store orders them.
std::vector<Sample> samplesOf(const ForeignResult& result) {
    std::vector<Sample> samples;
    for (const auto& [metric, values] : result.values) {
        for (std::size_t round = 0; round < values.size(); ++round) {
            samples.push_back({static_cast<int>(round), metric, values[round]});
        }
    }
    std::ranges::stable_sort(samples, {}, &Sample::round);
    return samples;
}

Outcome outcomeOf(const ForeignResult& result, const Cell& cell) {
    if (result.failure) {
        return *result.failure;
    }
    if (imported::kindOf(cell) == imported::Kind::Load && !result.values.contains(metric::requestsPerS)) {
        return {Verdict::Failed, "no request succeeded"};
    }
    return {Verdict::Imported, fmt::format("reported by {}, and unverified", cell[imported::tool])};
}

MeasuredCell cellOf(const ResultFile& file, ForeignResult& result) {
    Cell cell{.label = result.name.empty() ? file.name : result.name, .parameters = std::move(result.parameters)};
    cell.parameters.insert(
        {{imported::name, cell.label},
         {imported::tool, file.tool},
         {imported::file, result.variant.empty() ? file.name : fmt::format("{} [{}]", file.name, result.variant)}});
    if (!result.package.empty()) {
        cell.parameters[imported::package] = result.package;
    }
    const std::optional<double> mbPerS = medianOf(result, imported::mbPerS);
    if (const std::optional<double> ns = medianOf(result, metric::nsPerOp); ns > 0 && mbPerS > 0) {
        cell.parameters.try_emplace(imported::inputBytes, fmt::format("{:.0f}", *mbPerS * *ns / 1000));
    }
    Evidence evidence{
        .outcome = outcomeOf(result, cell), .samples = samplesOf(result), .profile = std::move(result.profile)};
    return {std::move(cell), std::move(evidence)};
}

/// A label is the name in the file. Only where several results have that name is it followed by what differs.
void distinguishLabels(std::vector<MeasuredCell>& cells) {
    std::unordered_map<std::string, std::vector<Cell*>> namesakes;
    for (MeasuredCell& each : cells) {
        namesakes[each.cell.label].push_back(&each.cell);
    }
    for (const auto& [name, members] : namesakes) {
        std::vector<std::string_view> differing;
        for (const char* key : {imported::package, imported::file, parameter::connections}) {
            const std::string& first = (*members.front())[key];
            if (std::ranges::any_of(members, [&](const Cell* each) { return (*each)[key] != first; })) {
                differing.emplace_back(key);
            }
        }
        for (Cell* cell : members) {
            std::vector<std::string> marks;
            for (const std::string_view key : differing) {
                if (const std::string& value = (*cell)[key]; !value.empty()) {
                    marks.push_back(key == parameter::connections ? value + " connections" : value);
                }
            }
            cell->label += marks.empty() ? "" : fmt::format(" ({})", fmt::join(marks, ", "));
        }
    }
    // A name can itself look like another with its marks.
    std::unordered_map<std::string, int> uses;
    for (MeasuredCell& each : cells) {
        while (const int earlier = uses[each.cell.label]++) {
            each.cell.label += fmt::format(" #{}", earlier + 1);
        }
    }
}

/// What all the files that name a machine agree on.
void describeMachine(Run& run, const std::vector<ResultFile>& files) {
    std::map<std::string, std::set<std::string>> values;
    for (const ResultFile& file : files) {
        for (const auto& [key, value] : file.machine) {
            values[key].insert(value);
        }
    }
    for (const auto& [key, all] : values) {
        if (all.size() == 1) {
            run.machine[key] = *all.begin();
        } else {
            run.notices.push_back(
                fmt::format("The files come from different machines ({}: {}).", key, fmt::join(all, "; ")));
        }
    }
}

/// Files whose names each have one suffix are compared whatever it is.
void noteDifferentProcs(Run& run) {
    std::map<std::string, std::set<std::string>> procsByFile;
    for (const MeasuredCell& each : run.cells) {
        if (each.cell[imported::tool] == imported::goTest && each.evidence.sound()) {
            const std::string procs = benchmarkNameOf(each.cell).procs;
            procsByFile[each.cell[imported::file]].insert(procs.empty() ? "1" : procs);
        }
    }
    std::set<std::string> uniform;
    for (const auto& [file, procs] : procsByFile) {
        if (procs.size() == 1) {
            uniform.insert(*procs.begin());
        }
    }
    if (uniform.size() > 1) {
        run.notices.push_back(
            fmt::format("Going by the ends of their names, the files ran with different GOMAXPROCS: {}.",
                        fmt::join(uniform, ", ")));
    }
}

}  // namespace

Run importedRun(std::vector<ResultFile> files, const std::string& seriesBy) {
    const std::string& first = files.front().name;
    Run run{.summary = {.kind = RunKind::Import,
                        .state = RunState::Complete,
                        .title = files.size() == 1   ? first
                                 : files.size() == 2 ? fmt::format("{} and {}", first, files.back().name)
                                                     : fmt::format("{} and {} more", first, files.size() - 1)}};
    const std::size_t samples = countSamples(files);
    for (ResultFile& file : files) {
        for (const std::string& notice : file.notices) {
            run.notices.push_back(fmt::format("{}: {}", file.name, notice));
        }
        for (ForeignResult& result : file.results) {
            if (samples > mostSamples) {
                keepOnlyMedians(result);
            }
            run.cells.push_back(cellOf(file, result));
        }
    }
    if (samples > mostSamples) {
        run.notices.push_back(fmt::format(
            "Of these {} figures, every time is kept, and the median of each other metric.", formatCount(samples)));
    }
    describeMachine(run, files);
    noteDifferentProcs(run);
    distinguishLabels(run.cells);
    markImplausible(run);
    rearrange(run, seriesBy);
    return run;
}

void rearrange(Run& run, const std::string& seriesBy) {
    std::vector<Cell*> cells;
    std::ranges::transform(run.cells, std::back_inserter(cells), [](MeasuredCell& each) { return &each.cell; });
    arrangeCells(cells, seriesBy);
}

}  // namespace jsongauge
