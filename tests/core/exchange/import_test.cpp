#include <random>

#include "tests/core/exchange/importing.h"

namespace jsongauge {
namespace {

using test::labelled;
using test::resultsOf;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Import = test::Importing;

constexpr const char* goEvents = R"(go: downloading example.org/dep v1.0.0
{"Action":"output","Package":"example.org/x","Output":"BenchmarkRead-4 \t"}
{"Action":"output","Package":"example.org/y","Output":"BenchmarkWrite-4 \t 7\t 30 ns/op\n"}
{"Action":"output","Package":"example.org/x","Output":" 5\t 20 ns/op\n"}
)";

constexpr const char* googleRows = R"({"context": {"library_build_type": "debug"}, "benchmarks": [
{"name": "parse", "run_name": "parse", "run_type": "iteration", "iterations": 9, "real_time": 2.5, "cpu_time": 2,
 "time_unit": "ms", "hits": NaN, "misses": -Infinity, "depth": 3, "bytes_per_second": 5e8},
{"name": "parse_cv", "run_name": "parse", "run_type": "aggregate", "aggregate_name": "cv", "real_time": 0.04},
{"name": "NaN", "run_type": "iteration", "skipped": true, "skip_message": "no file", "real_time": 0},
{"name": "write", "run_type": "iteration", "error_occurred": true, "error_message": "full", "real_time": 0},
{"name": "hang", "run_type": "iteration", "real_time": Infinity},
{"name": "scan_mean", "run_name": "scan", "run_type": "aggregate", "aggregate_name": "mean", "real_time": 9},
{"name": "scan_median", "run_name": "scan", "run_type": "aggregate", "aggregate_name": "median", "real_time": 8},
{"name": "scan_BigO", "run_name": "scan", "run_type": "aggregate", "aggregate_name": "BigO", "big_o": "N"}]})";

constexpr const char* k6Export = R"j({"metrics": {"http_reqs": {"count": 400, "rate": 40},
"http_req_failed": {"passes": 100, "fails": 300, "thresholds": {"rate<0.5": false}},
"http_req_duration": {"med": 2, "p(90)": 3, "p(95)": 4, "thresholds": {"p(95)<1": true}}}})j";

constexpr const char* k6HandleSummary = R"j({"metrics": {"http_reqs": {"values": {"count": 400, "rate": 40}},
"http_req_failed": {"values": {"passes": 100, "fails": 300}, "thresholds": {"rate<0.5": {"ok": true}}},
"http_req_duration": {"values": {"med": 2, "p(95)": 4}, "thresholds": {"p(95)<1": {"ok": false}}}}})j";

std::string wrkOutput(int refused) {
    return "Running 2s test @ http://localhost:8080/\n  1 threads and 8 connections\n"
           "    Latency   900.00us  100.00us   1.20s    70.00%\n     50%  812.00us\n     99%    1.10s\n"
           "  1000 requests in 2.00s, 1.00MB read\n  Socket errors: connect 0, read 3, write 0, timeout 0\n"
           "  Non-2xx or 3xx responses: " +
           std::to_string(refused) + "\nRequests/sec:    500.00\n";
}

TEST_F(Import, AGoResultIsTheMedianOfItsLinesAndUnverified) {
    const Report report = importText(
        "cpu: Fast\r\nBenchmarkRead-4 \t9\t 400 ns/op\t 25 MB/s\t 64 B/op\t 2 allocs/op\t 7 hits/op\r\n"
        "BenchmarkRead-4 9 100 ns/op 100 MB/s\r\nBenchmarkRead-4 9 200 ns/op 50 MB/s\r\n"
        "BenchmarkRead-4 9 250 ns/op 40 MB/s\r\nBenchmarking is done\r\n");
    const Result result = labelled(report, "BenchmarkRead-4");
    EXPECT_EQ(result.outcome->verdict, Verdict::Imported);
    EXPECT_EQ(result.samples, 4);
    EXPECT_EQ(result.nsPerOp->median, 225);
    EXPECT_EQ(result.throughput->median, 45);
    EXPECT_EQ(result.figure(metric::allocsPerOp), 2);
    EXPECT_THAT(result.notes, ElementsAre(HasSubstr("hits/op")));
    EXPECT_EQ(report.machine.at(machine::cpu), "Fast");
    EXPECT_THAT(report.notices, testing::IsEmpty());
}

TEST_F(Import, PowerShellsUtf16IsRead) {
    std::string bytes = "\xff\xfe";
    for (const char each : std::string("BenchmarkRead-4 1 70 ns/op\r\n")) {
        bytes += {each, '\0'};
    }
    EXPECT_EQ(labelled(importText(bytes), "BenchmarkRead-4").nsPerOp->median, 70);
}

TEST_F(Import, BrokenGoLinesAreListedByNumber) {
    const Report report = importText(
        "goos: linux\nBenchmarkNoisy-4 \tstarting up\n 3\t 10 ns/op\nBenchmarkRead-4 1 70 ns/op\nBenchmarkCut-4 1 5 n");
    EXPECT_EQ(resultsOf(report).size(), 1);
    EXPECT_THAT(report.notices, ElementsAre(HasSubstr("line 2 "), HasSubstr("line 5 ")));
}

TEST_F(Import, AFailedGoBenchmarkHasItsReasonAndNoFigure) {
    const Report report = importText(
        "--- FAIL: BenchmarkRead/bad\n    a_test.go:3: log\n    a_test.go:9: no input\n"
        "BenchmarkRead/good-4 1 70 ns/op\n--- FAIL: BenchmarkRead\nFAIL\n");
    EXPECT_EQ(resultsOf(report).size(), 2);
    EXPECT_EQ(labelled(report, "BenchmarkRead/bad").outcome, (Outcome{Verdict::Failed, "a_test.go:9: no input"}));
}

TEST_F(Import, PackagesAndSuffixesKeepResultsApart) {
    const Report packages = importText("pkg: x\nBenchmarkRead-4 1 70 ns/op\npkg: y\nBenchmarkRead-4 1 90 ns/op\n");
    EXPECT_EQ(labelled(packages, "BenchmarkRead-4 (x)").nsPerOp->median, 70);
    EXPECT_EQ(labelled(packages, "BenchmarkRead-4 (y)").cell["name"], "BenchmarkRead-4");
    const Report numbers = importText("BenchmarkRead/n-32 1 70 ns/op\nBenchmarkRead/n-32-2 1 90 ns/op\n");
    EXPECT_EQ(labelled(numbers, "BenchmarkRead/n-32").nsPerOp->median, 70);
    EXPECT_EQ(labelled(numbers, "BenchmarkRead/n-32-2").nsPerOp->median, 90);
}

TEST_F(Import, GoEventsAreJoinedByPackage) {
    const Report report = importText(goEvents);
    EXPECT_EQ(labelled(report, "BenchmarkRead-4").nsPerOp->median, 20);
    EXPECT_EQ(labelled(report, "BenchmarkWrite-4").cell["package"], "example.org/y");
}

TEST_F(Import, WhatCannotBeTrueIsImplausible) {
    const Report report = importText(
        "BenchmarkFast/small 1 1000 ns/op 99000 MB/s\nBenchmarkFaster/large 1 1000 ns/op 101000 MB/s\n"
        "BenchmarkFlat/100B 1 900 ns/op\nBenchmarkFlat/10kB 1 910 ns/op\n"
        "BenchmarkReal/100B 1 900 ns/op\nBenchmarkReal/10kB 1 50000 ns/op\n");
    std::vector<std::string> doubted;
    for (const Result& result : resultsOf(report)) {
        if (result.outcome->verdict == Verdict::Implausible) {
            doubted.push_back(result.cell.label + ": " + result.outcome->reason.text());
            EXPECT_FALSE(result.nsPerOp || result.throughput);
        }
    }
    EXPECT_THAT(doubted, ElementsAre(AllOf(HasSubstr("Faster/large"), HasSubstr("101 GB/s")),
                                     AllOf(HasSubstr("Flat/10kB"), HasSubstr("does not grow"))));
}

TEST_F(Import, GoogleBenchmarksOddRows) {
    const Report report = importText(googleRows);
    EXPECT_EQ(resultsOf(report).size(), 5);
    EXPECT_EQ(labelled(report, "hang").outcome->verdict, Verdict::Failed);
    const Result parse = labelled(report, "parse");
    EXPECT_EQ(parse.nsPerOp->median, 2.5e6);
    EXPECT_EQ(parse.samples, 1);
    EXPECT_THAT(parse.notes, ElementsAre(AllOf(HasSubstr("depth"), Not(HasSubstr("hits")), Not(HasSubstr("misses")))));
    EXPECT_EQ(labelled(report, "NaN").outcome, (Outcome{Verdict::Skipped, "no file"}));
    EXPECT_FALSE(labelled(report, "NaN").nsPerOp);
    EXPECT_EQ(labelled(report, "write").outcome, (Outcome{Verdict::Failed, "full"}));
    EXPECT_EQ(labelled(report, "scan").nsPerOp->median, 8);
    EXPECT_THAT(report.notices, Contains(HasSubstr("debug build")));
}

TEST_F(Import, BothK6SummariesCountFailuresAndBreaches) {
    for (const char* summary : {k6Export, k6HandleSummary}) {
        const Report report = importText(summary);
        const Result result = resultsOf(report).at(0);
        EXPECT_EQ(result.load()->errors, 100);
        EXPECT_EQ(result.throughput->median, 30);
        EXPECT_EQ(result.latency->p95Ns, 4e6);
        EXPECT_FALSE(result.latency->p99Ns);
        EXPECT_THAT(report.notices, AllOf(Contains(HasSubstr("rate<0.5 on http_req_failed was met")),
                                          Contains(HasSubstr("p(95)<1 on http_req_duration was breached"))));
    }
}

TEST_F(Import, OnlyWrksGoodRepliesAreThroughput) {
    const Result result = resultsOf(importText(wrkOutput(250))).at(0);
    EXPECT_EQ(result.throughput->median, 375);
    EXPECT_THAT(result.load()->errorsByKind, ElementsAre(testing::Pair("read", 3), testing::Pair("status", 250)));
    EXPECT_EQ(result.latency->p50Ns, 812e3);
    EXPECT_DOUBLE_EQ(*result.latency->p99Ns, 1.1e9);
    const Result refused = resultsOf(importText(wrkOutput(1000))).at(0);
    EXPECT_FALSE(refused.throughput || refused.latency);
}

TEST_F(Import, FilesAreComparedUntilTheUserChoosesAPartOfTheName) {
    const auto lines = [](const char* ns) {
        return std::string("BenchmarkRead/lib=a-4 1 ") + ns + " ns/op\nBenchmarkRead/lib=b-4 1 50 ns/op\n";
    };
    const Report byFile = importFiles({folder.write("old.txt", lines("200")), folder.write("new.txt", lines("100"))});
    const Result changed = labelled(byFile, "BenchmarkRead/lib=a-4 (new.txt)");
    EXPECT_EQ(changed.cell.series, "new.txt");
    EXPECT_EQ(changed.vsBaseline->speedup.median, 2);
    EXPECT_EQ(changed.vsBaseline->call, Call::Unresolved);

    chooseSeries(workspace, byFile.summary.id, "lib");
    const Result library = labelled(makeReport(workspace.run(byFile.summary.id)), "BenchmarkRead/lib=b-4 (old.txt)");
    EXPECT_EQ(library.cell.series, "b");
    EXPECT_EQ(library.vsBaseline->speedup.median, 4);
    EXPECT_THAT([&] { chooseSeries(workspace, byFile.summary.id, "size"); },
                testing::ThrowsMessage<InputError>(HasSubstr("lib (a, b)")));
}

TEST_F(Import, AFileWithoutResultsIsRefusedWithItsCause) {
    EXPECT_THAT(refusalOf(""), HasSubstr("results: it is empty"));
    EXPECT_THAT(refusalOf("goos: linux\nPASS\n"), HasSubstr("no benchmark results"));
    EXPECT_THAT(refusalOf(R"({"a": 1})"), HasSubstr("as a corpus"));
    EXPECT_THAT(refusalOf(std::string(googleRows, 260)), HasSubstr("results:"));
    EXPECT_THAT(refusalOf(R"({"jsongauge_run": 3})"), HasSubstr("version 3"));
    EXPECT_THAT(workspace.runs(), testing::IsEmpty());
}

TEST_F(Import, AnOrdinaryPayloadIsNotMistakenForResults) {
    for (const char* payload : {R"({"benchmarks": [{"name": "S&P"}], "metrics": {"count": 2}})",
                                R"(["Benchmark 1 2 ns/op", "goos: linux"])", R"({"Action": "buy", "Output": 1})"}) {
        EXPECT_EQ(recogniseBytes(payload), Recognition::NoResults) << payload;
    }
    EXPECT_EQ(recogniseBytes(k6Export), Recognition::JsonResults);
    EXPECT_EQ(recogniseBytes(wrkOutput(0)), Recognition::Results);
}

TEST_F(Import, DamagedFilesAreReadOrRefused) {
    std::mt19937 random(8);
    for (const std::string& whole : std::vector<std::string>{goEvents, googleRows, k6Export, wrkOutput(1)}) {
        for (int round = 0; round < 25; ++round) {
            std::string text = whole;
            text.erase(random() % text.size(), random() % 12);
            text[random() % text.size()] = "0-e \n\"\xff"[random() % 7];
            const ImportOutcome outcome = importResults(workspace, {.pastedText = text});
            ASSERT_EQ(outcome.runs.size() + outcome.errors.size(), 1) << text;
            for (const RunId run : outcome.runs) {
                EXPECT_FALSE(makeReport(workspace.run(run)).groups.empty()) << text;
            }
        }
    }
}

}  // namespace
}  // namespace jsongauge
