#include "core/exchange/import/segments.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/exchange/import/passages.h"

namespace jsongauge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// An instance all of whose requests took `milliseconds`. With a `segment`, it ran an exported script.
ResultFile instanceOf(int requests, int milliseconds, std::optional<Interval> segment) {
    const std::string ours =
        !segment
            ? ""
            : fmt::format(
                  R"(,"jsongauge_segment_start":{{"max":{}}},"jsongauge_segment_end":{{"max":{}}},"jsongauge_latency_ns_{}000000":{{"count":{}}})",
                  segment->low, segment->high, milliseconds, requests);
    ResultFile file =
        readResults(
            fmt::format(
                R"json({{"metrics":{{"http_reqs":{{"count":{0},"rate":{0}}},"http_req_failed":{{"passes":0}},"http_req_duration":{{"med":{1},"p(99)":{1}}}{2}}}}})json",
                requests, milliseconds, ours),
            {})
            .at(0);
    file.name = std::to_string(requests);
    return file;
}

TEST(Segments, CountsAndRatesAddAndPercentilesComeFromAllTheRequests) {
    std::vector files{instanceOf(900, 1, {{0, 0.5}}), instanceOf(100, 50, {{0.5, 1}})};
    joinSegments(files, false);
    ASSERT_EQ(files.size(), 1);
    const auto& values = files[0].results.at(0).values;
    EXPECT_THAT(values.at(metric::requests), ElementsAre(1000));
    EXPECT_THAT(values.at(metric::requestsPerS), ElementsAre(1000));
    EXPECT_NEAR(values.at(imported::p50Ns).at(0), 1e6, 1e4);
    EXPECT_NEAR(values.at(metric::p99Ns).at(0), 50e6, 50e4);
}

TEST(Segments, ThoseThatOverlapAreOtherLoadsAndAMissingOneIsNamed) {
    std::vector files{instanceOf(1, 1, {{0, 0.5}}), instanceOf(2, 1, {{0.5, 1}}), instanceOf(3, 1, {{0, 0.5}})};
    joinSegments(files, false);
    ASSERT_EQ(files.size(), 2);
    EXPECT_EQ(files[0].name, "1 + 2");
    EXPECT_THAT(files[1].notices, Contains(HasSubstr("It has 50% of the load")));
}

TEST(Segments, GoByWhenTheyStartedAndNotByTheOrderOfTheFiles) {
    std::vector files{instanceOf(1, 1, {{0, 0.5}}), instanceOf(2, 1, {{0, 0.5}}), instanceOf(3, 1, {{0.5, 1}}),
                      instanceOf(4, 1, {{0.5, 1}})};
    for (std::size_t index = 0; index < files.size(); ++index) {
        files[index].results[0].startedUnixS = index % 2 == 0 ? 900 : 100;
    }
    joinSegments(files, false);
    EXPECT_THAT(files,
                ElementsAre(testing::Field(&ResultFile::name, "1 + 3"), testing::Field(&ResultFile::name, "2 + 4")));
}

TEST(Segments, AnotherScriptsAreJoinedOnRequestAndHaveNoPercentile) {
    std::vector files{instanceOf(900, 1, {}), instanceOf(100, 50, {})};
    joinSegments(files, false);
    ASSERT_EQ(files.size(), 2);
    joinSegments(files, true);
    ASSERT_EQ(files.size(), 1);
    EXPECT_THAT(files[0].results.at(0).values, testing::Not(Contains(testing::Key(metric::p99Ns))));
    EXPECT_THAT(files[0].notices, Contains(HasSubstr("p99 from 1.00 ms to 50.0 ms")));
}

}  // namespace
}  // namespace jsongauge
