#include <random>
#include <set>
#include <sstream>

#include "core/store/store.h"
#include "tests/app/command_line.h"
#include "tests/support/mock_server.h"
#include "tests/support/profiled_run.h"

namespace jsongauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Formats : public test::CommandLine {
protected:
    Finished run(const std::string& words) const { return shell("jsongauge --db runs.db " + words); }
    Store store() const { return Store(folder.path() / "runs.db"); }

    /// The median of each benchmark in the table for `unit`, by its name without "Benchmark".
    std::map<std::string, double> benchstat(const std::string& file, const std::string& unit) const {
        const Finished finished =
            shell("'" JSONGAUGE_BENCHSTAT "' -format csv -filter '.unit:\"" + unit + "\"' " + file);
        EXPECT_EQ(finished.status, 0);
        EXPECT_THAT(finished.err, Not(HasSubstr(file + ':'))) << "it names the file for a line that it cannot read";
        std::map<std::string, double> medians;
        std::istringstream lines(finished.out);
        for (std::string line; std::getline(lines, line);) {
            const std::size_t comma = line.find(',');
            if (comma != std::string::npos && comma > 0 && !line.starts_with("geomean")) {
                medians[line.substr(0, comma)] = std::stod(line.substr(comma + 1));
            }
        }
        return medians;
    }

    void expectMediansOfBenchstat(const std::string& file) const {
        const Json results = run("import --json " + file).json().at("results");
        for (const auto& [unit, field, factor] : {std::tuple{"sec/op", "/ns_per_op/median", 1e9},
                                                  {"B/s", "/mb_per_s/median", 1e-6},
                                                  {"B/op", "/bytes_per_op", 1},
                                                  {"allocs/op", "/allocs_per_op", 1}}) {
            const std::map<std::string, double> theirs = benchstat(file, unit);
            ASSERT_EQ(theirs.size(), results.size()) << unit;
            for (const Json& result : results) {
                const double ours = result.at(Json::json_pointer(field));
                const std::string name = result["label"].get<std::string>().substr(std::string("Benchmark").size());
                EXPECT_NEAR(ours, theirs.at(name) * factor, ours * 1e-12) << name << ' ' << unit;
            }
        }
    }

    /// The tool is built on first use, so it shares the build cache of the Go engines.
    Finished pprof(const std::string& words) const {
        const char* home = std::getenv("HOME");
        return shell("PATH=$PATH:/usr/local/go/bin; GOCACHE=$(HOME='" + std::string(home != nullptr ? home : "") +
                     "' go env GOCACHE) GOTOOLCHAIN=local go tool pprof " + words);
    }

    /// Every function's own samples, and those with its callees.
    void expectCountsOfPprof(const std::string& file) const {
        using Counts = std::map<std::string, std::pair<std::int64_t, std::int64_t>>;
        Counts theirs;
        const std::string top =
            pprof("-top -sample_index=samples -nodefraction=0 -nodecount=0 -symbolize=none " + file).out;
        std::istringstream lines(top.substr(top.find("cum%") + 4));
        std::pair<std::int64_t, std::int64_t> counts;
        for (std::string share, name;
             std::getline(lines >> counts.first >> share >> share >> counts.second >> share >> std::ws, name);) {
            theirs[name.substr(0, std::min(name.find(" (inline)"), name.find(" (partial-inline)")))] = counts;
        }
        const RunId id = run("import --json " + file).json().at("run");
        const Profile profile = *store().load(id)->cells.at(0).evidence.profile;
        Counts ours;
        for (const Stack& stack : profile.stacks) {
            ours[profile.functions[stack.frames.front()]].first += stack.samples;
            for (const std::uint32_t frame : std::set(stack.frames.begin(), stack.frames.end())) {
                ours[profile.functions[frame]].second += stack.samples;
            }
        }
        EXPECT_EQ(ours, theirs);
    }
};

TEST_F(Formats, OurMediansEqualBenchstats) {
    SKIP_UNLESS_EXISTS(JSONGAUGE_BENCHSTAT);
    std::mt19937 random(3);
    std::ostringstream text;
    for (int line = 0; line < 45; ++line) {
        const auto ns = 1000 + random() % 9000;
        text << "BenchmarkRead/n=" << line % 7 << "-8 10 " << ns << " ns/op " << 1e6 / static_cast<double>(ns)
             << " MB/s " << random() % 999 << " B/op " << random() % 99 << " allocs/op\n";
    }
    expectMediansOfBenchstat(folder.write("seeded.txt", text.str()).filename());
}

TEST_F(Formats, OurMediansEqualBenchstatsOnRealOutput) {
    SKIP_UNLESS_EXISTS(JSONGAUGE_BENCHSTAT);
    for (const char* name : {"results/go-v1.txt", "results/go-v2.txt"}) {
        SKIP_UNLESS_EXISTS(test::sharedPath(name));
        expectMediansOfBenchstat(folder.write("real.txt", test::contentOf(test::sharedPath(name))).filename());
    }
}

TEST_F(Formats, BenchstatReadsOurExports) {
    SKIP_UNLESS_EXISTS(JSONGAUGE_BENCHSTAT);
    auto codec = test::inventedRun();
    test::addCell(codec, "slow one/\u00a0", 4e6, 7);
    test::addCell(codec, "quick-2", 1e6, 7);
    store().add(codec);
    store().add(test::profiledRun());
    ASSERT_EQ(run("export 1 -o codec.txt").status + run("export 2 -o load.txt").status, 0);
    EXPECT_THAT(benchstat("codec.txt", "B/s"), testing::ElementsAre(testing::Pair(HasSubstr("=quick-2/"), 1e9),
                                                                    testing::Pair(HasSubstr("=slow_one__/"), 250e6)));
    EXPECT_THAT(shell("'" JSONGAUGE_BENCHSTAT "' -col /engine codec.txt").out, HasSubstr("-75.00%"));
    EXPECT_THAT(benchstat("load.txt", "req/s"),
                AllOf(testing::SizeIs(3), testing::Contains(testing::Pair(HasSubstr("io=buffer"), 20'000))));
}

TEST_F(Formats, OurCountsEqualGoToolPprofs) {
    store().add(test::profiledRun());
    ASSERT_EQ(run("export 1 -o ours.pprof").status, 0);
    if (pprof("-help").status == 127) {
        GTEST_SKIP() << "Go is not installed";
    }
    ASSERT_EQ(pprof("-proto -symbolize=none -output theirs.gz ours.pprof && gunzip -k theirs.gz").status, 0);
    expectCountsOfPprof("theirs.gz");
    expectCountsOfPprof("theirs");
    if (const auto real = test::sharedPath("results/notes-v2.pprof"); exists(real)) {
        expectCountsOfPprof(folder.write("real.pprof", test::contentOf(real)).filename());
    }
}

TEST_F(Formats, TheRealWrksFailuresAreNoThroughput) {
    if (shell("command -v wrk").status != 0) {
        GTEST_SKIP() << "wrk is not installed";
    }
    int served = 0;
    const test::MockServer server(
        [&](const auto&) { return test::MockServer::reply(served++ % 2 == 0 ? 200 : 503, "{}"); });
    const Finished finished =
        shell("wrk -t1 -c1 -d1s --latency " + server.url() + " | tee wrk.txt | jsongauge --db runs.db import - --json");
    ASSERT_EQ(finished.status, 0) << finished.err;
    const Json result = finished.json().at("results").at(0);
    const double requests = std::stod(shell("awk '/requests in/ {print $1}' wrk.txt").out);
    const double rate = std::stod(shell("awk '/^Requests/ {print $2}' wrk.txt").out);
    const double good = std::ceil(requests / 2);
    EXPECT_EQ(result["requests"], good);
    EXPECT_EQ(result["errors_by_kind"]["status"], requests - good);
    EXPECT_DOUBLE_EQ(result["requests_per_s"]["median"], rate * good / requests);
    EXPECT_GE(result["latency_ns"]["p99"], result["latency_ns"]["p50"]);
}

TEST_F(Formats, ABadFileDoesNotStopTheOthersAndResultsAreStillACorpus) {
    folder.write("g.json", R"({"benchmarks": [{"name": "a", "real_time": 5}]})");
    const Finished mixed = run("import absent.txt g.json --json");
    EXPECT_EQ(mixed.status, 2);
    EXPECT_THAT(mixed.err, HasSubstr("absent.txt"));
    EXPECT_EQ(mixed.json()["results"][0]["verdict"], "imported");
    EXPECT_EQ(run("inspect g.json --json").json()["numbers"], 1);
}

TEST_F(Formats, AnHtmlReportHasItsChartsInside) {
    store().add(test::profiledRun());
    store().add(test::profiledRun());
    for (const std::string runs : {"1", "1 2"}) {
        ASSERT_EQ(run("export -o a.html " + runs).status, 0);
        EXPECT_THAT(
            test::contentOf(folder.path() / "a.html"),
            AllOf(HasSubstr("<svg "), HasSubstr(">Throughput</text>"), HasSubstr("<table"), HasSubstr("Test CPU"),
                  Not(HasSubstr("<?xml")), Not(HasSubstr(" src=")), Not(HasSubstr("href=\"http"))));
    }
    EXPECT_THAT(run("export 1 -o a.docx").err, HasSubstr(".html, .md"));
    EXPECT_EQ(run("export 1 -o a.csv --dark").status, 2);
    EXPECT_EQ(run("export 1 -o a.md --with-corpora").status, 2);
    EXPECT_THAT(run("export 1 -o absent/a.md").err, HasSubstr("absent/a.md: cannot write"));
    EXPECT_EQ(shell("ls -A | grep -c '^a\\.\\|^.jsongauge'").out, "1\n");
}

}  // namespace
}  // namespace jsongauge
