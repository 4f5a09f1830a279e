#include <gmock/gmock.h>

#include "core/analysis/report/report.h"
#include "core/exchange/export/behaviour_text.h"
#include "core/exchange/export/report_json.h"
#include "core/measure/behave/prober.h"
#include "core/measure/behave/skipped_work.h"
#include "core/workspace/workspace.h"
#include "tests/support/scripted_engine.h"

namespace jsongauge {
namespace {

using enum ProbeOutcome;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Behaviour : public testing::Test {
protected:
    Behaviour() {
        setenv("JSONGAUGE_ENGINE_PATH", (engines.path().string() + ":" JSONGAUGE_ENGINE_DIR).c_str(), 1);
        test::writeScriptedEngine(engines, "lenient", 1);
        test::writeScriptedEngine(engines, "picky", 1, R"sh(sample) case $(< "$corpus") in
            *,]) type=error; reply '"message": "a stray comma"' ;;
            *fatal*) kill -SEGV $$ ;;
            *slow*) read -r <&"$JSONGAUGE_FD" ;;
            *garble*) echo nonsense >&"$JSONGAUGE_FD" ;;
            *poison*) poisoned=1; reply '"elapsed_ns": 1' ;;
            *) [[ $poisoned ]] && exit 3; reply '"elapsed_ns": 1' ;;
            esac ;;)sh");
    }

    Report behave(const BehavePlan& plan) {
        return makeReport(workspace.run(workspace.measure(plan, [](const Progress&) {}, {})));
    }

    static const BehaviourRow& rowOf(const Report& report, const std::string& id) {
        const auto& rows = report.behaviour()->rows;
        return rows.at(std::ranges::find(rows, id, [](const auto& row) { return row.probe.id; }) - rows.begin());
    }

    test::TempDir engines;
    test::TempDir files;
    Workspace workspace{engines.path() / "runs.db"};
};

TEST_F(Behaviour, ScoresAFolderAndGoesOnAfterACrash) {
    files.write("i_fatal.json", R"(["fatal"])");
    files.write("n_comma.json", "[1,]");
    files.write("n_fatal.json", "fatal");
    files.write("y_plain.json", "[1]");
    files.write("notes.txt", "no case");
    const Report report = behave({.engines = {"lenient", "picky"}, .folder = files.path()});

    EXPECT_TRUE(hasFigure(report));
    EXPECT_THAT(report.groups, IsEmpty());
    EXPECT_TRUE(rowOf(report, "n_comma.json").differs(0, 1));
    EXPECT_FALSE(rowOf(report, "y_plain.json").differs());
    EXPECT_THAT(
        sentencesOf(report.findings),
        ElementsAre("The 2 engines differ on 3 of 4 files.", HasSubstr("lenient passes 1 of the 3"),
                    HasSubstr("picky passes 2 of the 3"), "picky crashes or hangs on i_fatal.json, n_fatal.json."));
    const Json json = toJson(report);
    ASSERT_EQ(json["results"].size(), 8);
    EXPECT_EQ(json["results"][3], Json::parse(R"({"engine": "picky", "case": "n_comma.json", "outcome": "rejected",
        "title": "n_comma.json", "op": "decode", "model": "generic", "input": "[1,]", "returned": "a stray comma",
        "expected": "reject"})"));
    EXPECT_EQ(json["scores"][1]["crashed"], 2);
    EXPECT_THAT(toText(*report.behaviour()), HasSubstr("n_comma.json  ✓  ✗\nn_fatal.json  ✓  !\n"));
    EXPECT_THAT(detailsText(*report.behaviour()), HasSubstr("rejected  a stray comma\n            from picky\n"));
}

TEST_F(Behaviour, RefusesAFolderWithoutCases) {
    EXPECT_THROW(behave({.folder = files.path()}), InputError);
    EXPECT_THROW(behave({.folder = files.path() / "absent"}), InputError);
    EXPECT_THAT(workspace.runs(), IsEmpty());
}

TEST_F(Behaviour, KeepsWhatItHasWhenCancelled) {
    files.write("y_plain.json", "[1]");
    std::stop_source stop;
    const auto listener = [&](const Progress& progress) {
        if (progress.activity == "picky") {
            stop.request_stop();
        }
    };
    const BehavePlan plan{.engines = {"lenient", "picky"}, .folder = files.path()};
    const Report report = makeReport(workspace.run(workspace.measure(plan, listener, stop.get_token())));
    EXPECT_EQ(report.summary.state, RunState::Interrupted);
    EXPECT_THAT(report.behaviour()->rows.at(0).squares, ElementsAre(testing::Ne(std::nullopt), std::nullopt));
}

TEST_F(Behaviour, BlamesAProbeOnlyForItsOwnCrash) {
    const Catalogue catalogue({engines.path()});
    Prober prober(catalogue.at("picky"), {}, Seconds(1));
    EXPECT_EQ(prober.run({.input = "poison", .unchanged = "poison"}).outcome, Accepted);
    const ProbeResult innocent = prober.run({.input = "[]", .unchanged = "[]"});
    EXPECT_EQ(innocent.outcome, Accepted);
    EXPECT_THAT(innocent.reason, HasSubstr("a first try"));
    EXPECT_EQ(prober.run({.input = "garble"}).outcome, Crashed);
    const ProbeResult hung = prober.run({.input = "slow"});
    EXPECT_EQ(hung.outcome, Crashed);
    EXPECT_EQ(hung.reason, "it hangs");
    EXPECT_EQ(prober.run({.info = {.op = Op::Encode}, .input = "[]"}).outcome, Unsupported);
}

TEST_F(Behaviour, ShowsWhatRealEnginesDo) {
    const Report report = behave({.engines = {"rapidjson", "nlohmann"}});
    const auto outcomes = [&](const std::string& id) {
        const auto& squares = rowOf(report, id).squares;
        return std::pair(squares.at(0).value().outcome, squares.at(1).value().outcome);
    };
    EXPECT_EQ(outcomes("invalid-utf8"), std::pair(Accepted, Rejected));
    EXPECT_EQ(outcomes("duplicate-key"), std::pair(Accepted, Changed));
    EXPECT_EQ(outcomes("key-order"), std::pair(Accepted, Changed));
    EXPECT_EQ(outcomes("trailing-comma"), std::pair(Rejected, Rejected));
    EXPECT_EQ(outcomes("nil-slice"), std::pair(Unsupported, Unsupported));
    EXPECT_THAT(sentencesOf(report.findings), Contains(HasSubstr("A switch from rapidjson to nlohmann changes")));
}

TEST_F(Behaviour, NamesTheWorkThatAnEngineSkips) {
    const Catalogue catalogue({engines.path(), JSONGAUGE_ENGINE_DIR});
    const auto skipped = [&](const char* id, Op op) { return skippedWork(catalogue.at(id), op, {}); };
    EXPECT_THAT(skipped("rapidjson", Op::Decode), ElementsAre("no UTF-8 validation"));
    EXPECT_THAT(skipped("rapidjson", Op::Encode), ElementsAre("no HTML escaping", "unsorted keys"));
    EXPECT_THAT(skipped("nlohmann", Op::Decode), IsEmpty());
    EXPECT_THAT(skipped("nlohmann", Op::Encode), ElementsAre("no HTML escaping"));
    EXPECT_THAT(skipped("lenient", Op::Encode), IsEmpty());
}

}  // namespace
}  // namespace jsongauge
