// The load generator beside wrk: same server process, same core, alternating order. Usage: load_bench [ROUNDS]

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <regex>

#include "core/analysis/report/units.h"
#include "core/analysis/stats/median.h"
#include "core/analysis/stats/paired.h"
#include "core/input/load.h"
#include "core/input/samples.h"
#include "core/measure/load/burst.h"
#include "core/measure/load/servers.h"

namespace jsongauge {
namespace {

constexpr int connections = 32;
constexpr int seconds = 1;

double cpuSeconds(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

struct Trial {
    double requests = 0;
    double requestsPerS = 0;
    double cpuSeconds = 0;
};

/// One engine's server, driven as a load run drives it. Several payloads are a mix, of which wrk asks for the first.
class Rig {
public:
    Rig(const Catalogue& catalogue, const std::string& engine, const std::vector<Corpus>& payloads,
        std::vector<double> rates = {})
        : setup_(planLoadRun({.workload = payloads.size() > 1 ? Workload::Mix : Workload::Corpus,
                              .engines = {engine},
                              .ops = {Op::Encode},
                              .ios = {Io::Buffer},
                              .connections = {connections},
                              .rates = std::move(rates),
                              .warmUpSeconds = 0,
                              .durationSeconds = seconds},
                             payloads, catalogue)),
          measurement_(setup_.run, {[](std::size_t, const Evidence&) {}, [](const Progress&) {}}, {}),
          servers_(setup_, catalogue, {}),
          server_(servers_.start(0)) {}

    Evidence burst() {
        Evidence evidence = Burst{measurement_, 0, *server_, {setup_.generatorCpus.front()}}.measure(0);
        if (!evidence.sound()) {
            throw Error(evidence.outcome->reason.text());
        }
        return evidence;
    }

    /// The CPU time is the whole process's, so it includes every check.
    Trial ours() {
        const double before = cpuSeconds(RUSAGE_SELF);
        const Evidence evidence = burst();
        return {evidence.byRound(metric::requests).at(0), evidence.byRound(metric::requestsPerS).at(0),
                cpuSeconds(RUSAGE_SELF) - before};
    }

    Trial wrk() {
        const double before = cpuSeconds(RUSAGE_CHILDREN);
        ChildProcess child({.command = {"wrk", "-t1", fmt::format("-c{}", connections), fmt::format("-d{}s", seconds),
                                        fmt::format("http://{}{}", server_->target().authority(),
                                                    setup_.mix.empty() ? "/corpus" : setup_.mix.front().path)},
                            .cpus = {setup_.generatorCpus.front()}});
        std::string unused;
        child.readLine(unused, 1, std::chrono::steady_clock::now() + std::chrono::seconds(seconds + 30), {});
        child.finish();
        std::smatch figures;
        if (!std::regex_search(child.outputTail(), figures,
                               std::regex(R"((\d+) requests in .*\nRequests/sec: +([\d.]+))"))) {
            throw Error("wrk reported errors or no result:\n" + child.outputTail());
        }
        return {std::stod(figures[1]), std::stod(figures[2]), cpuSeconds(RUSAGE_CHILDREN) - before};
    }

private:
    LoadSetup setup_;
    Measurement measurement_;
    Servers servers_;
    std::unique_ptr<ServingEngine> server_;
};

std::string ratioText(const CostByRound& ours, const CostByRound& theirs) {
    const Estimate ratio = comparePaired(theirs, ours, {})->speedup;
    return fmt::format("{:>9} {:>9}  {:.2f}× {}", formatNumber(estimateMedian(ours, 0.05).median),
                       formatNumber(estimateMedian(theirs, 0.05).median), ratio.median,
                       ratio.interval ? fmt::format("({:.2f}–{:.2f})", ratio.interval->low, ratio.interval->high) : "");
}

void compare(const Catalogue& catalogue, const std::string& engine, const std::vector<Corpus>& payloads, int rounds) {
    Rig rig(catalogue, engine, payloads);
    rig.ours();
    std::array<CostByRound, 2> perCpuSecond;
    std::array<CostByRound, 2> perSecond;
    for (int round = 0; round < rounds; ++round) {
        for (const int tool : {round % 2, 1 - round % 2}) {
            const Trial trial = tool == 0 ? rig.ours() : rig.wrk();
            perCpuSecond[tool][round] = trial.requests / trial.cpuSeconds;
            perSecond[tool][round] = trial.requestsPerS;
        }
    }
    fmt::print("{}, {} of {}{:>23} {:>9}\n", engine, formatCount(payloads.size(), "route"), payloads.front().info.name,
               "jsongauge", "wrk");
    fmt::print("  requests per CPU-second   {}\n", ratioText(perCpuSecond[0], perCpuSecond[1]));
    fmt::print("  requests per second       {}\n", ratioText(perSecond[0], perSecond[1]));

    for (const double share : {0.1, 0.5}) {
        const double rate = std::round(estimateMedian(perSecond[0], 0.05).median * share);
        Rig paced(catalogue, engine, payloads, {rate});
        CostByRound delays;
        for (int round = 0; round < 5; ++round) {
            delays[round] = paced.burst().histograms.at(metric::sendDelayNs).quantile(0.99);
        }
        const auto worst = std::ranges::max_element(delays, {}, &CostByRound::value_type::second);
        fmt::print("  p99 of send lateness at {} req/s: {} in the median round, {} in the worst\n", formatNumber(rate),
                   formatDuration(estimateMedian(delays, 0.05).median), formatDuration(worst->second));
    }
    std::fflush(stdout);
}

}  // namespace
}  // namespace jsongauge

int main(int argc, char** argv) {
    using namespace jsongauge;
    try {
        const int rounds = argc > 1 ? std::max(1, std::stoi(argv[1])) : 12;
        const Catalogue catalogue({JSONGAUGE_ENGINE_DIR});
        const Corpus small = corpusFromBytes("100 B", R"({"text":")" + std::string(89, 'x') + "\"}");
        for (const std::vector<Corpus>& payloads : {std::vector{small},
                                                    {corpusFromBytes("25 KB", generateSample("notes", 25'000))},
                                                    std::vector(12, small)}) {
            for (const char* engine : {"rapidjson", "go1.26-json"}) {
                compare(catalogue, engine, payloads, rounds);
            }
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "load_bench: {}\n", error.what());
        return 1;
    }
}
