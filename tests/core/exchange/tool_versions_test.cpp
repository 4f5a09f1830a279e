// The versions, relatives and known faults of the tools whose results are imported.

#include <fmt/core.h>

#include "tests/core/exchange/importing.h"

namespace jsongauge {
namespace {

using test::labelled;
using test::resultsOf;
using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using Tools = test::Importing;

/// Each of four threads takes 8 µs, 2 µs of them on the CPU, for 800 bytes in 8 items. The keys are sorted.
std::string threadedGoogleFile(const std::string& version, const char* clock, double realTime, double rate) {
    return fmt::format(
        R"({{"benchmarks": [{{"bytes_per_second": {}, "cpu_time": 2, "hits": NaN, "items_per_second": {},
        "name": "read{}/threads:4", "real_time": {}, "threads": 4, "time_unit": "us"}}],
        "context": {{"library_build_type": "release"{}}}}})",
        rate, rate / 100, clock, realTime, version.empty() ? "" : R"(, "library_version": ")" + version + '"');
}

TEST_F(Tools, GoogleBenchmarksThreadsMeanTheSameInEveryVersion) {
    struct Reported {
        const char* version;
        double realTime;
        double rateByWall;
        double rateByCpu;
    };
    for (const auto& [version, realTime, rateByWall, rateByCpu] :
         {Reported{"", 2, 4e8, 4e8}, Reported{"v1.8.5", 2, 4e8, 4e8}, Reported{"v1.9.0", 8, 1e8, 4e8},
          Reported{"v1.9.4", 8, 1e8, 4e8}, Reported{"v1.9.5", 8, 4e8, 16e8}, Reported{"1.10.0", 8, 4e8, 16e8}}) {
        for (const std::string& file : {threadedGoogleFile(version, "/real_time", realTime, rateByWall),
                                        threadedGoogleFile(version, "", realTime, rateByCpu)}) {
            SCOPED_TRACE(file);
            const Report report = importText(file);
            const Result result = resultsOf(report).at(0);
            EXPECT_EQ(result.nsPerOp->median, 2000);
            EXPECT_EQ(result.throughput->median, 400);
            EXPECT_EQ(result.cell["input_bytes"], "800");
            EXPECT_THAT(result.notes, ElementsAre(HasSubstr("4,000,000 items_per_second")));
            EXPECT_THAT(report.notices, ElementsAre(HasSubstr("wall time over the operations of all threads")));
        }
    }
}

TEST_F(Tools, JoinedGoogleFilesKeepTheirOwnVersions) {
    const Result result =
        resultsOf(importText(threadedGoogleFile("v1.9.5", "", 8, 16e8) + threadedGoogleFile("", "", 2, 4e8))).at(0);
    EXPECT_EQ(result.samples, 2);
    EXPECT_EQ(result.nsPerOp->median, 2000);
}

TEST_F(Tools, AGoogleBenchmarkThatIsNoReleaseIsDoubted) {
    for (const char* version : {"v0.0.0", "v1.9.4-33-g1a2b3c"}) {
        EXPECT_THAT(importText(threadedGoogleFile(version, "", 8, 4e8)).notices,
                    Contains(HasSubstr("may be off by the number of threads")));
    }
}

TEST_F(Tools, ALocalesSeparatorsAreNamed) {
    for (const std::string number : {"2,400", "1.250.000", "5,6e+02", "2'400"}) {
        EXPECT_THAT(
            refusalOf("{\"context\": {\"executable\": \"a\", \"num_cpus\": 2,\n\"mhz_per_cpu\": " + number +
                      ",\n\"caches\": []}}"),
            AllOf(HasSubstr("results:2:16: Google Benchmark wrote " + number.substr(0, 3)), HasSubstr("locale")));
    }
}

std::string machineReadableK6(const char* version) {
    return fmt::format(R"j({{"config": {{"duration": 20, "execution": "local"}}, "metadata": {{"k6Version": "1.5.0"}},
    "results": {{"checks": {{"metrics": [{{"name": "checks_failed", "values": {{"matches": 3, "total": 9}}}}],
    "results": [{{"fails": 3, "name": "http_reqs", "passes": 6}}]}}, "metrics": [
    {{"name": "http_reqs", "type": "counter", "values": {{"count": 800}}}},
    {{"name": "http_req_duration{{expected_response:true}}", "values": {{"med": 1}}}},
    {{"values": {{"med": 2, "p(95)": 6}}, "name": "http_req_duration"}},
    {{"name": "dropped_iterations", "values": {{"count": 7}}}},
    {{"name": "http_req_failed", "values": {{"matches": 200, "rate": 0.25, "total": 800}}}}]}}, "version": "{}"}})j",
                       version);
}

TEST_F(Tools, K6sMachineReadableSummaryIsRead) {
    const Report report = importText(machineReadableK6("1.0.0"));
    const Result result = resultsOf(report).at(0);
    EXPECT_EQ(result.throughput->median, 30);
    EXPECT_EQ(result.load()->errors, 200);
    EXPECT_EQ(result.latency->p50Ns, 2e6);
    EXPECT_EQ(result.latency->p95Ns, 6e6);
    EXPECT_THAT(report.notices, testing::IsSupersetOf({HasSubstr("checks failed 3 times"), HasSubstr("dropped 7 iter"),
                                                       HasSubstr("whether a threshold")}));
    EXPECT_THAT(refusalOf(machineReadableK6("2.0.0")), HasSubstr("schema version 2.0.0"));
    EXPECT_THAT(refusalOf(machineReadableK6("1.0.0") + machineReadableK6("1.0.0")), HasSubstr("several of k6's"));
}

/// `tables` start on line 4.
std::string wrkTest(const char* tables, const char* elapsed = "10.01s", const char* rate = "100.00") {
    return fmt::format(
        "Running 10s test @ http://localhost/\n  1 threads and 8 connections\n"
        "    Latency    70.00ms   20.00ms   1.50s    70.00%\n{}  1000 requests in {}, 1.00MB read\nRequests/sec: {}\n",
        tables, elapsed, rate);
}

constexpr const char* wrk2Tables = R"(  Latency Distribution (HdrHistogram - Recorded Latency)
 50.000%    6.00ms
 99.000%  700.00ms
  Latency Distribution (HdrHistogram - Uncorrected Latency (measured without taking delayed starts into account))
 50.000%    1.00ms
 99.000%    7.00ms
)";

TEST_F(Tools, Wrk2sRecordedLatenciesCount) {
    const Report report = importText(wrkTest(wrk2Tables) + wrkTest(wrk2Tables, "10.01s", "900.00"));
    const std::vector<Result> results = resultsOf(report);
    ASSERT_EQ(results.size(), 2) << "tests at different rates are no samples of one result";
    EXPECT_EQ(results[0].cell["tool"], "wrk2");
    EXPECT_EQ(results[0].latency->p50Ns, 6e6);
    EXPECT_EQ(results[0].latency->p99Ns, 700e6);
    EXPECT_EQ(results[1].throughput->median, 900);
    EXPECT_THAT(report.notices, ElementsAre(HasSubstr("fixed rate")));
}

TEST_F(Tools, AJumpOfWrksClockIsNamed) {
    const std::string wrapped = wrkTest("", "307445734561.00m", "0.00");
    EXPECT_THAT(refusalOf(wrapped), AllOf(HasSubstr("results:4:1: wrk took"), HasSubstr("clock jumped back")));
    EXPECT_THAT(refusalOf(wrkTest("", "1.00h", "0.28")), HasSubstr("clock jumped ahead"));
    const Report report = importText(wrkTest("") + wrapped);
    EXPECT_EQ(resultsOf(report).at(0).samples, 1);
    EXPECT_THAT(report.notices, Contains(HasSubstr("line 9 was left out")));
    EXPECT_THAT(importText(wrkTest("", "2.00s")).notices, Contains(HasSubstr("2.00s of the planned 10s")));
}

TEST_F(Tools, AZeroPercentileOfWrkVoidsTheOthers) {
    const Report report = importText(wrkTest("     50%    1.20s\n     99%    0.00us\n"));
    const Result result = resultsOf(report).at(0);
    EXPECT_EQ(result.throughput->median, 100);
    EXPECT_FALSE(result.latency);
    EXPECT_THAT(result.notes, Each(Not(HasSubstr("mean"))));
    EXPECT_THAT(report.notices, ElementsAre(HasSubstr("line 5: wrk printed a percentile of zero")));
}

TEST_F(Tools, AGoBenchmarkMayHaveUsedAllItsThreads) {
    const Report report = importText(
        "BenchmarkWide-32 9 1000 ns/op 200000 MB/s\nBenchmarkEmpty-32 9 1000 ns/op 3300000 MB/s\n"
        "BenchmarkSlow-32 9 1000 ns/op 900 MB/s\n");
    EXPECT_EQ(labelled(report, "BenchmarkWide-32").outcome->verdict, Verdict::Imported);
    EXPECT_THAT(labelled(report, "BenchmarkEmpty-32").outcome->reason.text(), HasSubstr("on 32 threads"));
    EXPECT_THAT(report.notices, ElementsAre(AllOf(HasSubstr("in parallel"), testing::EndsWith("BenchmarkWide-32."))));
}

TEST_F(Tools, OtherToolsAreRefusedByName) {
    const std::vector<std::pair<const char*, const char*>> outputs{
        {"JMH", R"([{"benchmark": "a.B.read", "primaryMetric": {"score": 1.5, "scoreUnit": "ns/op"}}])"},
        {"JMH", "Benchmark  Mode  Cnt  Score   Error  Units\nBenchmarkA.read  avgt  5  1.5 ± 0.1  ns/op\n"},
        {"criterion", R"({"mean": {"confidence_interval": {"lower_bound": 1}, "point_estimate": 2}})"},
        {"criterion", "Benchmarking read: Analyzing\nread   time:   [1.0 µs 1.1 µs 1.2 µs]\n"},
        {"cargo bench", "test read ... bench:       1,200 ns/iter (+/- 30)\n"},
        {"pytest-benchmark", R"({"machine_info": {}, "benchmarks": [{"name": "read", "stats": {"min": 1}}]})"},
        {"pytest-benchmark", "05:06:07 Name (time in us)  Min  Max  Rounds  Iterations\n"},
        {"BenchmarkDotNet", R"({"HostEnvironmentInfo": {"BenchmarkDotNetVersion": "0.14.0"}, "Benchmarks": []})"},
        {"BenchmarkDotNet", "| Method | Mean | Error |\n| Read | 1.5 ns | 0.1 ns |\n"},
        {"hey", "Summary:\n  Slowest:\t0.1 secs\n  Requests/sec:\t90.5\n"},
        {"go-wrk", "Running 5s test @ http://localhost/\n  4 goroutine(s) running concurrently\nRequests/sec:\t\t9\n"},
        {"benchstat", "goos: linux\n       │ old.txt │\n       │ sec/op  │\nRead-4   1.5µ ± 1%\n"},
        {"Google Benchmark's table", "Benchmark      Time      CPU   Iterations\nread   15 ns   15 ns   900\n"},
        {"k6's stream", R"({"type": "Point", "metric": "http_reqs", "data": {"value": 1}})"},
        {"k6's summary as text", "     http_req_duration......: avg=1ms\n"},
    };
    for (const auto& [tool, output] : outputs) {
        EXPECT_THAT(refusalOf(output), HasSubstr(std::string("it looks like ") + tool)) << output;
    }
}

}  // namespace
}  // namespace jsongauge
