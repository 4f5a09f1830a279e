#include "core/exchange/export/method.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"

namespace jsongauge {
namespace {

constexpr auto flushRight = Table::Align::Right;

constexpr const char* checks =
    "Every figure is checked. After timing, each process's result is compared by value with the corpus: exact means "
    "the same values, and lossy that integers were rounded to doubles or floats are off in their last digits. With any "
    "other verdict there is no figure.";
constexpr const char* sameWork =
    "One operation decodes or encodes the whole corpus, and includes freeing the result. MB is 1,000,000 bytes; "
    "encoding counts the corpus less its whitespace, for every engine alike.";
constexpr const char* underLoad =
    "Each server is loaded over HTTP. Only good replies count as throughput, and sampled bodies are checked by value. "
    "At a fixed rate, latency counts from when a request was due, and servers are compared by their p99. Where the "
    "load generator was the limit, a figure is only a floor, and no call rests on it.";
constexpr const char* sharedRounds =
    "In each round, fresh processes for the cells of a group alternate in short turns, so that all meet the same "
    "speeds of the machine; a notice says where they could not. A cell is compared with the baseline by the geometric "
    "mean of their ratios within rounds, and its figure is the baseline's scaled by that ratio.";
constexpr const char* roundsInTurn =
    "Each round visits the cells of a group one at a time, in a shuffled order. A cell is compared with the "
    "baseline by the median of their ratios within rounds, which cancels the machine's drift, and its figure is the "
    "baseline's median scaled by that ratio.";
constexpr const char* jointIntervals =
    "Intervals hold together at 95%, over the run unless the table of the machine says otherwise.";

constexpr const char* ofQuestion =
    "The answer goes by the weighted total time, and the comparisons behind it hold together at 95%. Each interval of "
    "a single file holds at 95% by itself.";

constexpr const char* calls =
    "A call is same when "
    "the interval lies within ±2%, faster or slower when "
    "it excludes 1, and otherwise unresolved. A dash is what was not measured: p95 needs 100 operations, and p99 500. "
    "CPU shares come from sampled stacks, in passes of their own.";
constexpr const char* acrossRuns =
    "The two runs were taken at different times, so their rounds are not paired. A change is called only where both "
    "runs share a baseline engine, by each cell's ratio to it; any other difference is unresolved. The corpora, "
    "engines and machine below are those of the second run.";
constexpr const char* ofImports =
    "Other tools measured these figures, and nothing has checked their work. Each is the median of its own samples. "
    "Those were not interleaved, so no difference is called. A figure over 100 GB/s, or one that does not grow across "
    "a hundredfold range of sizes, is implausible and left out. Only successful requests count as throughput.";
constexpr const char* ofProbes =
    "Each engine was given each input. Accepted means that the same values came back, changed that other values did, "
    "and rejected that the engine returned an error. A hang counts as a crash.";

std::string textOrDash(const std::string& text) {
    return text.empty() ? dash : text;
}

Table corpusTable(const Report& report) {
    Table table{
        .title = "Corpora",
        .columns = {{"corpus"}, {"size", flushRight}, {"documents", flushRight}, {"depth", flushRight}, {"digest"}}};
    for (const CorpusInfo& corpus : report.corpora) {
        table.rows.push_back({corpus.name, formatBytes(static_cast<double>(corpus.bytes)),
                              formatCount(corpus.documents), formatCount(corpus.depth), textOrDash(corpus.digest)});
    }
    return table;
}

Table engineTable(const Report& report) {
    Table table{.title = "Engines",
                .columns = {{"engine"}, {"library"}, {"version"}, {"toolchain"}, {"build flags"}, {"settings"}}};
    for (const EngineInfo& engine : enginesOnShow(report)) {
        table.rows.push_back({engine.id, textOrDash(engine.library), textOrDash(engine.version),
                              textOrDash(engine.toolchain), textOrDash(engine.buildFlags),
                              textOrDash(engine.settings)});
    }
    return table;
}

Table machineTable(const Report& report) {
    Table table{.title = "Machine", .columns = {{"property"}, {"value"}}};
    for (const auto& [name, value] : report.machine) {
        std::string words = name;
        std::ranges::replace(words, '_', ' ');
        table.rows.push_back({words, value});
    }
    if (report.summary.kind == RunKind::Codec || report.summary.kind == RunKind::Load) {
        table.notes.push_back(fmt::format("The order of the rounds came from the seed {}.", report.seed));
    }
    return table;
}

}  // namespace

std::vector<std::string> methodOf(const Report& report) {
    const RunKind kind = report.summary.kind;
    const char* rounds =
        report.method() && report.method()->sampling == Sampling::Together ? sharedRounds : roundsInTurn;
    const char* intervals = isQuestion(report.plan) ? ofQuestion : jointIntervals;
    using Paragraphs = std::vector<std::string>;
    Paragraphs paragraphs = kind == RunKind::Codec    ? Paragraphs{checks, sameWork, rounds, intervals, calls}
                            : kind == RunKind::Load   ? Paragraphs{underLoad, rounds, intervals, calls}
                            : kind == RunKind::Import ? Paragraphs{ofImports}
                                                      : Paragraphs{ofProbes};
    if (report.comparedWith()) {
        paragraphs.emplace_back(acrossRuns);
    }
    return paragraphs;
}

std::vector<Table> setupTables(const Report& report) {
    std::vector<Table> tables{corpusTable(report), engineTable(report), machineTable(report)};
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

}  // namespace jsongauge
