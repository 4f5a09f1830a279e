#include <gmock/gmock.h>

#include "core/exchange/export/report_json.h"
#include "core/exchange/export/report_text.h"
#include "core/exchange/export/text_table.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

TEST(ReportJson, HasTheReleasedFieldsAndOmitsWhatIsUnknown) {
    auto run = test::inventedRun();
    test::addCell(run, "base", 2e6, 20);
    test::addCell(run, "quick", 1e6, 20).histograms[metric::latencyNs].record(200, 100);
    test::addCell(run, "broken", 1e6, 20).outcome = {Verdict::TimedOut, "no reply \xff"};
    const Json json = Json::parse(toText(toJson(makeReport(run))));

    EXPECT_EQ(json["run"], 1);
    EXPECT_EQ(json["state"], "complete");
    EXPECT_EQ(json["results"][1], Json::parse(R"({
        "label": "quick decode", "group": "a.json · decode", "corpus": "a.json", "engine": "quick", "io": "buffer",
        "model": "generic", "op": "decode", "threads": 1, "verdict": "exact", "reason": "", "baseline": false,
        "samples": 20, "ns_per_op": {"median": 1e6, "low": 1e6, "high": 1e6},
        "mb_per_s": {"median": 1000, "low": 1000, "high": 1000}, "skips": [], "notes": [],
        "latency_ns": {"p50": 200, "p95": 200}, "latency_samples": 100,
        "vs_baseline": {"metric": "ns_per_op", "speedup": 2, "low": 2, "high": 2, "call": "faster"},
        "vs_next": {"label": "base decode", "speedup": 2, "low": 2, "high": 2, "call": "faster"}})"));
    const Json& broken = json["results"][2];
    EXPECT_EQ(broken["verdict"], "timed-out");
    EXPECT_EQ(broken["reason"], "no reply \uFFFD");
    EXPECT_FALSE(broken.contains("ns_per_op") || broken.contains("mb_per_s") || broken.contains("vs_baseline"));
}

TEST(ReportText, ShowsAReasonInPlaceOfFiguresAndNoEscapes) {
    auto run = test::inventedRun();
    test::addCell(run, "base", 2e6, 1);
    test::addCell(run, "broken", 1e6, 1).outcome = {Verdict::Failed, "bad \x1b[31m\nbyte"};
    const std::string text = toText(makeReport(run));
    EXPECT_THAT(text, HasSubstr("broken  failed   bad \\x1b[31m\\nbyte\n"));
    EXPECT_THAT(text, HasSubstr("base    exact     500             –     baseline    –    –    –  –\n"));
}

TEST(TextTable, AlignsByWhatTheTerminalShows) {
    Table table{.columns = {{"name"}, {"n", Table::Align::Right}}};
    table.rows.push_back({"東京é", "10"});
    table.rows.push_back({"\xff", "7"});
    EXPECT_EQ(aligned(table), "name    n\n東京é  10\n\\xff    7\n");
    EXPECT_EQ(clipToWidth("東京é", 3), "東");
}

}  // namespace
}  // namespace jsongauge
