// Results within the logs of CI services and containers.

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "tests/core/exchange/importing.h"

namespace jsongauge {
namespace {

using test::labelled;
using test::resultsOf;
using testing::Contains;
using testing::HasSubstr;
using Logs = test::Importing;

/// Each holds one result, of 250 ns an operation.
constexpr std::array toolOutputs{
    "goos: linux\npkg: shop\nBenchmarkRead-4   \t 9\t 250 ns/op\nPASS\n",
    "BenchmarkRead-4 9 250 ns/op\n",
    R"({"Action":"start"}
{"Action":"output","Output":"BenchmarkRead-4 \t"}
{"Action":"output","Output":"9\t 250 ns/op\n"}
)",
    R"({
  "context": {
    "library_build_type": "release"
  },
  "benchmarks": [
    {
      "name": "read", "hits": NaN,
      "real_time": 250
    }
  ]
}
)",
    "{\"metrics\": {\"http_reqs\": {\"count\": 8, \"rate\": 4e6}}}\n",
    "Running 2s test @ http://localhost/\n  1 threads and 8 connections\n  8000000 requests in 2.00s, 1.00MB read\n"
    "Requests/sec: 4000000.00\n",
};

/// `prefix` gets a number that grows with each line.
std::string logged(const char* prefix, const std::string& text) {
    std::istringstream lines(text);
    std::string log;
    int number = 8;
    for (std::string line; std::getline(lines, line);) {
        log += fmt::format(fmt::runtime(prefix), ++number) + line + '\n';
    }
    return log;
}

TEST_F(Logs, EveryFormatIsFoundAfterAnyPrefixAndAmongOtherText) {
    for (const char* prefix :
         {"", "    ", "2026-03-04T05:06:{:02}.5Z ", "[{:5}.25] ", "\x1b[36mweb-1  | \x1b[0m", "#7 {}.125 ",
          "Mar  4 05:06:{:02} box make[31]: ", "2026-03-04T05:06:07.{}Z stdout F ", "[pod/a/b] ",
          "out.txt:", "Benchmark (1.26)\tRun BenchmarkRead\t2026-03-04T05:06:{:02}Z "}) {
        for (const std::string output : toolOutputs) {
            const std::string log = logged(prefix, "+ make \"bench\n{\"level\": 1}\n{oops}\n" + output + "done\n");
            SCOPED_TRACE(log);
            const std::vector<Result> results = resultsOf(importText("Attaching\n" + log + "Exited\n"));
            ASSERT_EQ(results.size(), 1);
            EXPECT_EQ(results[0].nsPerOp->median, 250);
            EXPECT_EQ(recogniseBytes(log), Recognition::Results);
        }
    }
}

TEST_F(Logs, DockersOwnFileIsRead) {
    for (const char* output : toolOutputs) {
        std::istringstream lines(output);
        std::string log;
        for (std::string line; std::getline(lines, line);) {
            log += nlohmann::json{{"log", line + '\n'}, {"stream", "stdout"}, {"time", "2026"}}.dump() + '\n';
        }
        EXPECT_EQ(resultsOf(importText(log)).at(0).nsPerOp->median, 250) << log;
    }
}

TEST_F(Logs, TextMayTouchTheEndOfJson) {
    const Report report = importText(R"({"metrics": {"http_reqs": {"count": 8, "rate": 4}}}running (2s))");
    EXPECT_EQ(resultsOf(report).at(0).throughput->median, 4);
    EXPECT_THAT(report.notices, Contains(HasSubstr("The JSON at line 1 was read")));
}

TEST_F(Logs, JobsAndContainersStayApart) {
    const Report containers = importText(
        "web-1  | BenchmarkRead-4 9 100 ns/op\ndb-1   | ready\nweb-10 | BenchmarkRead-4 9 300 ns/op\n"
        "web-1  | BenchmarkRead-4 9 200 ns/op\n");
    EXPECT_EQ(labelled(containers, "BenchmarkRead-4 (results [web-1])").nsPerOp->median, 150);
    EXPECT_EQ(labelled(containers, "BenchmarkRead-4 (results [web-10])").nsPerOp->median, 300);
    const Report jobs = importText(
        "Go 1.25\ttest\t05:06:07 BenchmarkRead-4 9 100 ns/op\nGo 1.26\ttest\t05:06:08 BenchmarkRead-4 9 50 ns/op\n");
    EXPECT_EQ(labelled(jobs, "BenchmarkRead-4 (results [Go 1.26 test])").vsBaseline->speedup.median, 2);
}

TEST_F(Logs, EveryToolOfOneLogIsRead) {
    const std::string text = std::string(toolOutputs[0]) + toolOutputs[3] + toolOutputs[4] + toolOutputs[5];
    std::vector<std::string> tools;
    for (const Result& result : resultsOf(importText(logged("05:06:{:02} ", text)))) {
        tools.push_back(result.cell["tool"]);
    }
    EXPECT_THAT(tools, testing::UnorderedElementsAre("go test", "Google Benchmark", "k6", "wrk"));
}

TEST_F(Logs, WhatIsLeftOutIsNamedByItsLineInTheLog) {
    const std::string broken = "{\"context\": {\"library_build_type\": \"release\"},\nWARNING\n";
    EXPECT_THAT(refusalOf("start\n" + logged("05:06:{:02} ", broken)),
                HasSubstr("results:3:1: in Google Benchmark's JSON: "));
    const Report report =
        importText(logged("05:06:{:02} ",
                          "BenchmarkA 9 1 ns/op\nBenchmarkB \tnoise\n--- FAIL: BenchmarkC\n    c_test.go:3: no input\n"
                          "web | BenchmarkD 9 1 ns/op\n" +
                              broken));
    EXPECT_EQ(resultsOf(report).size(), 2);
    EXPECT_EQ(labelled(report, "BenchmarkC").outcome->reason.text(), "c_test.go:3: no input");
    EXPECT_THAT(report.notices,
                testing::IsSupersetOf({HasSubstr("a prefix like \"05:06:"), HasSubstr("line 2 was left"),
                                       HasSubstr("web |\" was left out"), HasSubstr("(log:7:1: ")}));
}

TEST_F(Logs, APayloadThatQuotesResultsIsNoLog) {
    for (const char* payload : {"{\"text\": \"goos: linux\"}\n{\"text\": \"BenchmarkRead 9 1 ns/op\"}\n{\"cut",
                                "[\n{\"metrics\": {\"http_reqs\": 1}}\n]", "data: {\"real_time\": 1}\n\n"}) {
        EXPECT_EQ(recogniseBytes(payload), Recognition::NoResults) << payload;
    }
}

}  // namespace
}  // namespace jsongauge
