#include "core/exchange/import/plausibility.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/figures/metrics.h"
#include "core/analysis/report/units.h"
#include "core/exchange/import/benchmark_name.h"
#include "core/exchange/import/result_file.h"
#include "core/model/imported.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

constexpr double mostBytesPerNs = 100;
/// Under a clock cycle of any processor, even where Go spread the operations over all its cores.
constexpr double leastCoreNs = 0.05;
constexpr double sizeRange = 100;
constexpr double sameTimeWithin = 1.5;
/// On smaller inputs, the fixed cost of a call can really outweigh the work.
constexpr double leastTellingBytes = 4000;

struct Sized {
    MeasuredCell* measured = nullptr;
    double bytes = 0;
    double ns = 0;
};

/// Go does not say whether a benchmark used RunParallel, so it may have had all of GOMAXPROCS.
double mostThreadsOf(const Cell& cell) {
    return std::max(cell.number(parameter::threads).value_or(1), numberIn(benchmarkNameOf(cell).procs).value_or(1));
}

std::string whyTooFast(const MeasuredCell& measured, double ns, std::optional<double> bytes, double threads) {
    const std::optional<double> mbPerS = medianOver(measured.evidence, imported::mbPerS);
    const double bytesPerNs = mbPerS ? *mbPerS / 1000 : bytes.value_or(0) / ns;
    if (ns * mostThreadsOf(measured.cell) < leastCoreNs) {
        return fmt::format("{:g} ns is less than any operation takes; the benchmark may not repeat its work", ns);
    }
    if (bytesPerNs <= mostBytesPerNs * threads) {
        return {};
    }
    return fmt::format("{}{} in {} is {} GB/s, over the {} GB/s that real work can reach{}",
                       formatBytes(bytes.value_or(0)), mbPerS ? "" : ", going by its name,", formatDuration(ns),
                       formatNumber(bytesPerNs), formatNumber(mostBytesPerNs * threads),
                       threads > 1 ? fmt::format(" on {} threads", threads) : "");
}

/// The benchmarks of a family differ only in their input: in a size that their names give, or in one sub-name.
std::vector<std::string> familiesOf(const Cell& cell) {
    const BenchmarkName name = benchmarkNameOf(cell);
    const auto family = [&](const std::vector<std::string>& parts) {
        return fmt::format("{}\n{}\n{}\n{}", cell[imported::file], cell[imported::package], fmt::join(parts, "/"),
                           name.procs);
    };
    constexpr std::size_t mostParts = 16;
    std::vector<std::string> families;
    for (std::size_t index = 0; index < std::min(name.parts.size(), mostParts); ++index) {
        std::vector<std::string> parts = name.parts;
        std::string& part = parts[index];
        if (const std::optional<NamedSize> size = sizeInName(part)) {
            part.replace(size->offset, size->length, "\n");
            families.push_back(family(parts));
        }
        for (const std::string_view word : {"Tiny", "Small", "Medium", "Large", "Huge"}) {
            if (const std::size_t at = part.find(word); at != std::string::npos) {
                part.replace(at, word.size(), "\n");
                families.push_back(family(parts));
            }
        }
        if (index > 0 && !cell[imported::inputBytes].empty()) {
            part = "\n\n";
            families.push_back(family(parts));
        }
    }
    return families;
}

/// The small input may well take that time, so it is the large one that cannot.
void markSameTimes(std::vector<Sized>& family) {
    std::ranges::sort(family, {}, &Sized::bytes);
    const Sized* slowestSmall = nullptr;
    auto small = family.begin();
    for (const Sized& large : family) {
        // Go rounds its MB/s, so sizes that are exactly a hundredfold apart can come out a little closer.
        for (; small->bytes * sizeRange * 0.99 <= large.bytes; ++small) {
            slowestSmall = slowestSmall == nullptr || small->ns > slowestSmall->ns ? &*small : slowestSmall;
        }
        Evidence& evidence = large.measured->evidence;
        if (slowestSmall != nullptr && evidence.sound() && large.bytes >= leastTellingBytes &&
            large.ns <= slowestSmall->ns * sameTimeWithin) {
            evidence.outcome = {Verdict::Implausible,
                                fmt::format("it takes {} for {}, and {} takes {} for {}: the time does not grow "
                                            "with the input",
                                            formatDuration(large.ns), formatBytes(large.bytes),
                                            slowestSmall->measured->cell[imported::name],
                                            formatDuration(slowestSmall->ns), formatBytes(slowestSmall->bytes))};
        }
    }
}

}  // namespace

void markImplausible(Run& run) {
    std::map<std::string, std::vector<Sized>> families;
    std::vector<const MeasuredCell*> parallel;
    for (MeasuredCell& measured : run.cells) {
        const std::optional<double> ns = medianOver(measured.evidence, metric::nsPerOp);
        if (!ns || !measured.evidence.sound()) {
            continue;
        }
        const std::optional<NamedSize> named = sizeInName(measured.cell[imported::name]);
        std::optional<double> bytes = measured.cell.number(imported::inputBytes);
        bytes = !bytes && named ? named->bytes : bytes;
        if (std::string reason = whyTooFast(measured, *ns, bytes, mostThreadsOf(measured.cell)); !reason.empty()) {
            measured.evidence.outcome = {Verdict::Implausible, std::move(reason)};
            continue;
        }
        if (!whyTooFast(measured, *ns, bytes, measured.cell.number(parameter::threads).value_or(1)).empty()) {
            parallel.push_back(&measured);
        }
        if (bytes > 0 && std::isfinite(*bytes)) {
            for (const std::string& family : familiesOf(measured.cell)) {
                families[family].push_back({&measured, *bytes, *ns});
            }
        }
    }
    for (auto& [name, family] : families) {
        markSameTimes(family);
    }
    std::erase_if(parallel, [](const MeasuredCell* each) { return !each->evidence.sound(); });
    if (!parallel.empty()) {
        run.notices.push_back(fmt::format(
            "Over {} GB/s can be true only of a benchmark that ran in parallel, which Go does not say: {}{}.",
            mostBytesPerNs, excerpt(parallel.front()->cell.label, 200),
            parallel.size() > 1 ? fmt::format(" and {} more", formatCount(parallel.size() - 1)) : ""));
    }
}

}  // namespace jsongauge
