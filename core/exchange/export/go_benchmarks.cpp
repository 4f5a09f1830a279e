#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/analysis/report/figures/describe_cell.h"
#include "core/analysis/report/notices.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/text_table.h"
#include "core/exchange/export/writers.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/imported.h"
#include "core/model/names.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> unitsByMetric{
    {{metric::nsPerOp, "ns/op"},
     {imported::mbPerS, "MB/s"},
     {metric::requestsPerS, "req/s"},
     {imported::p50Ns, "p50-ns"},
     {imported::p95Ns, "p95-ns"},
     {metric::p99Ns, "p99-ns"},
     {metric::bytesPerOp, "B/op"},
     {metric::allocsPerOp, "allocs/op"},
     {metric::peakRssBytes, "peak-RSS-B"}}};

/// Fields end at any of Unicode's spaces, and a slash separates the parts of a name.
std::string fieldOf(std::string_view plain, bool keepSlashes = false) {
    const std::string shown = printable(plain);
    std::string field;
    for (std::string_view rest = shown; !rest.empty();) {
        const auto [code, length] = firstCharacter(rest);
        const bool splits = code == ' ' || code == 0xa0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200a) ||
                            code == 0x202f || code == 0x205f || code == 0x3000 || (code == '/' && !keepSlashes);
        field += splits || length == 0 ? "_" : rest.substr(0, length);
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return field;
}

std::string benchmarkNamed(std::string name) {
    if (!name.empty()) {
        name.front() = ascii::toUpper(name.front());
    }
    return "Benchmark" + name;
}

std::string goNameOf(const Cell& cell, RunKind kind) {
    if (cell[imported::tool] == imported::goTest) {
        return fieldOf(cell[imported::name], true);
    }
    if (kind == RunKind::Import && imported::kindOf(cell) == imported::Kind::Benchmark) {
        return benchmarkNamed(fieldOf(cell[imported::name], true));
    }
    const bool load = kind != RunKind::Codec;
    std::string name = benchmarkNamed(load ? "Load" : fieldOf(cell[parameter::op]));
    const auto add = [&](const char* key, const std::string& value) {
        name += value.empty() ? "" : fmt::format("/{}={}", key, fieldOf(value));
    };
    // The engine's id is followed by a number, since a name that ends in "-2" would be read as GOMAXPROCS.
    for (const char* key :
         {parameter::workload, parameter::corpus, parameter::op, parameter::model, parameter::io, parameter::url,
          parameter::engine, parameter::threads, parameter::rate, parameter::connections}) {
        const std::size_t again = cell.series.rfind('#');
        if (std::string_view(key) == parameter::engine && !cell[key].empty() && again != std::string::npos) {
            add(key, cell[key] + cell.series.substr(again, cell.series.find('/', again) - again));
        } else if (load || std::string_view(key) != parameter::op) {
            add(key, cell[key]);
        }
    }
    return name;
}

using Figures = std::map<std::string_view, double>;

/// One line's worth for each timed process. What a pass of its own measured, such as allocations, joins the first.
std::vector<Figures> linesOf(const Run& run, const MeasuredCell& measured) {
    std::map<int, Figures> rounds;
    for (const Sample& sample : measured.evidence.samples) {
        rounds[sample.round][sample.metric] = sample.value;
    }
    const CorpusInfo* corpus = run.summary.kind == RunKind::Codec ? corpusOf(run, measured.cell) : nullptr;
    std::vector<Figures> lines;
    Figures untimed;
    for (auto& [round, figures] : rounds) {
        if (const auto rate = figures.find(metric::requestsPerS); rate != figures.end() && rate->second > 0) {
            figures[metric::nsPerOp] = 1e9 / rate->second;
            figures[metric::iterations] = figures[metric::requests];
        }
        const auto time = figures.find(metric::nsPerOp);
        if (time != figures.end() && corpus != nullptr) {
            const auto bytes = static_cast<double>(bytesPerOperation(*corpus, measured.cell));
            figures[imported::mbPerS] = bytes * 1000 / time->second;
        }
        if (time != figures.end() || run.summary.kind == RunKind::Import) {
            lines.push_back(std::move(figures));
        } else {
            untimed.merge(figures);
        }
    }
    if (!lines.empty() && corpus != nullptr) {
        lines.front().merge(untimed);
    }
    return lines;
}

/// Empty where the format has no unit for any of them.
std::string lineOf(const std::string& name, Figures figures) {
    std::string text;
    for (const auto& [ours, unit] : unitsByMetric) {
        if (const auto found = figures.find(ours); found != figures.end()) {
            text += fmt::format("\t{} {}", found->second, unit);
        }
    }
    for (const auto& [ours, value] : figures) {
        if (ours.starts_with(imported::otherPrefix) && ours.size() > imported::otherPrefix.size()) {
            text += fmt::format("\t{} {}", value, fieldOf(ours.substr(imported::otherPrefix.size()), true));
        }
    }
    const double iterations = std::clamp(std::round(figures[metric::iterations]), 1.0, 1e18);
    return text.empty() ? "" : fmt::format("{}\t{:.0f}{}\n", name, iterations, text);
}

std::string commentsOn(const Run& run, const MeasuredCell& measured, const std::string& name) {
    const Result result = describeCell(run, measured);
    std::string text;
    if (const std::optional<Outcome>& outcome = result.outcome;
        outcome && outcome->verdict != Verdict::Exact && outcome->verdict != Verdict::Imported) {
        text += printable(fmt::format("# {} is {}: {}", name, nameOf(outcome->verdict), outcome->reason.text())) + '\n';
    }
    const std::string remarks = joined({poorFitOf(corpusOf(run, measured.cell), measured.cell), result.engine.caveat,
                                        joined(result.skips, ", "), joined(result.notes, " ")},
                                       "; ");
    return remarks.empty() ? text : text + printable(fmt::format("# {}: {}", name, remarks)) + '\n';
}

/// benchstat compares two files only where their settings agree, so what differs for each run is a comment.
std::string headerOf(const Run& run) {
    const RunSummary& summary = run.summary;
    std::string text =
        printable(fmt::format("# jsongauge run {} ({}): {}", summary.id, nameOf(summary.state), summary.shownTitle())) +
        '\n';
    for (const std::string& notice : noticesOf(run)) {
        text += "# " + printable(notice) + '\n';
    }
    const bool ours = summary.kind != RunKind::Import;
    for (const auto& [key, value] :
         {std::pair<const char*, std::string>{"goos", ours ? "linux" : valueOf(run.machine, machine::os)},
          {"goarch", valueOf(run.machine, "arch")},
          {"cpu", valueOf(run.machine, machine::cpu)}}) {
        text += value.empty() ? "" : fmt::format("{}: {}\n", key, printable(value));
    }
    const auto isLoad = [](const MeasuredCell& each) { return !each.evidence.byRound(metric::requestsPerS).empty(); };
    return text + (std::ranges::any_of(run.cells, isLoad) ? "Unit req/s better=higher\n" : "");
}

}  // namespace

std::string toGoBenchmarks(const Run& run) {
    const bool severalFiles = std::ranges::any_of(run.cells, [&](const MeasuredCell& each) {
        return each.cell[imported::file] != run.cells.front().cell[imported::file];
    });
    std::string text = headerOf(run);
    Properties settings;
    std::map<std::pair<Properties, std::string>, int> uses;
    bool any = false;
    for (const MeasuredCell& measured : run.cells) {
        const auto& [cell, evidence] = measured;
        for (const auto& [key, value] : {std::pair<const char*, std::string>{"pkg", cell[imported::package]},
                                         {"file", severalFiles ? cell[imported::file] : ""}}) {
            if (std::exchange(settings[key], value) != value) {
                text += fmt::format("{}: {}\n", key, printable(value));
            }
        }
        std::string name = goNameOf(cell, run.summary.kind);
        if (const int use = ++uses[{settings, name}]; use > 1) {
            name += fmt::format("#{:02}", use - 1);
        }
        text += commentsOn(run, measured, name);
        for (Figures& figures : evidence.sound() ? linesOf(run, measured) : std::vector<Figures>()) {
            const std::string line = lineOf(name, std::move(figures));
            any = any || !line.empty();
            text += line;
        }
    }
    if (!any) {
        throw InputError(
            fmt::format("run {} has no times, and the Go benchmark format holds nothing else", run.summary.id));
    }
    return text;
}

}  // namespace jsongauge
