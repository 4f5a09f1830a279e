#include "core/store/database.h"
#include "tests/app/command_line.h"
#include "tests/support/scripted_engine.h"

namespace jsongauge::test {
namespace {

using testing::HasSubstr;

/// Engines that claim invented times, so that every call is known.
class Continuing : public CommandLine {
protected:
    Continuing() {
        folder.write("data.txt", "[1]");
        writeScriptedEngine(engines, "quick", 1000);
        writeScriptedEngine(engines, "slow", 3000);
    }

    Finished jsongauge(const std::string& arguments) const {
        return shell("JSONGAUGE_ENGINE_PATH=" + engines.path().string() + " jsongauge " + arguments + " --db runs.db");
    }

    Finished startOneRound() const {
        return jsongauge("run data.txt --engine slow --engine quick --op decode --budget 0.001");
    }

    TempDir engines;
};

TEST_F(Continuing, AVariantWithARelativePathIsNotContinuedFromAnotherFolder) {
    const Finished refused = shell(R"sh(set -e
        export JSONGAUGE_ENGINE_HOME=$PWD/own
        libc=$(ldd /bin/sh | grep -o '/[^ ]*libc.so.6')
        for place in here there; do mkdir $place; cp $libc $place; done
        cd here
        jsongauge run ../data.txt --engine nlohmann,nlohmann@LD_PRELOAD=./libc.so.6 --op decode --budget 0.001 \
            --throughput-only --db ../runs.db
        cd ../there
        jsongauge continue 1 --db ../runs.db)sh");
    EXPECT_NE(refused.status, 0);
    EXPECT_THAT(refused.err, HasSubstr("/here/libc.so.6; go back to the folder"));
}

TEST_F(Continuing, AnUnresolvedRunIsOfferedAndResolvedInPlace) {
    EXPECT_THAT(startOneRound().err, HasSubstr("jsongauge continue 1"));
    EXPECT_EQ(jsongauge("show 1 --json").json()["results"][1]["vs_baseline"]["call"], "unresolved");

    const Finished more = jsongauge("continue last --budget 200 --json");
    ASSERT_EQ(more.status, 0) << more.err;
    const Json report = more.json();
    EXPECT_EQ(report["run"], 1);
    EXPECT_EQ(report["state"], "complete");
    EXPECT_EQ(report["results"][1]["samples"], 5);
    EXPECT_EQ(report["results"][1]["vs_baseline"]["call"], "faster");
    EXPECT_EQ(report["results"][1]["vs_next"]["label"], report["results"][0]["label"]);
    EXPECT_EQ(jsongauge("runs --json").json()["runs"].size(), 1);
    EXPECT_EQ(jsongauge("continue 1 --json").json()["results"][1]["samples"], 5);
}

TEST_F(Continuing, ARunOfTheFirstMethodGoesOnByIt) {
    startOneRound();
    // As the migration leaves a run that an earlier release stored.
    Database(folder.path() / "runs.db").execute("UPDATE runs SET method = NULL");
    const Json report = jsongauge("continue 1 --budget 200 --json").json();
    EXPECT_EQ(report["method"]["test"], "sign");
    EXPECT_EQ(report["results"][1]["samples"], 12);
}

TEST_F(CommandLine, AnExportedRunOfEachVersionKeepsItsFiguresAndCalls) {
    for (const char* version : {"1", "2"}) {
        const std::string fixture = std::string(JSONGAUGE_SOURCE_DIR "/tests/app/fixtures/run-") + version;
        const Json report = shell("jsongauge import " + fixture + ".json --json --db runs.db").json();
        const Json then = Json::parse(contentOf(fixture + "-report.json"));
        // A later release may add a reservation before the full stop.
        const std::string headline = then["headline"];
        EXPECT_THAT(report["findings"][0].get<std::string>(),
                    testing::StartsWith(headline.substr(0, headline.size() - 1)));
        for (const auto& [place, value] : then["figures"].items()) {
            const Json& today = report["results"].at(Json::json_pointer(place));
            if (value.is_number()) {
                EXPECT_NEAR(today.get<double>() / value.get<double>(), 1, 1e-9) << place;
            } else {
                EXPECT_EQ(today, value) << place;
            }
        }
    }
}

TEST_F(Continuing, NewRoundsMustMeasureTheSameThing) {
    startOneRound();
    folder.write("data.txt", "[2]");
    const Finished otherData = jsongauge("continue 1");
    EXPECT_EQ(otherData.status, 2);
    EXPECT_THAT(otherData.err, HasSubstr("data.txt"));

    folder.write("data.txt", "[1]");
    writeScriptedEngine(engines, "quick", 1000, R"(hello) reply '"protocol": 1, "version": "2", "cells": []' ;;)");
    const Finished otherEngine = jsongauge("continue 1");
    EXPECT_EQ(otherEngine.status, 2);
    EXPECT_THAT(otherEngine.err, HasSubstr("quick has changed from '1' to '2'"));
    EXPECT_EQ(jsongauge("show 1 --json").json()["results"][1]["samples"], 1);
}

TEST_F(Continuing, ALoadRunGetsAsManyRoundsAgain) {
    jsongauge("load --engine rapidjson --io buffer --connections 2 --warmup 0.05 --duration 0.2 --rounds 2");
    const Finished more = jsongauge("continue 1 --json");
    ASSERT_EQ(more.status, 0) << more.err;
    EXPECT_EQ(more.json()["results"][0]["samples"], 4);
}

TEST_F(CommandLine, TheDoctorComparesAnEngineWithItselfAndStoresNothing) {
    const Finished doctor = shell("jsongauge doctor --engine rapidjson --budget 0.001 --json --db runs.db");
    ASSERT_EQ(doctor.status, 0) << doctor.err;
    EXPECT_EQ(doctor.json()["rounds"], 1);
    EXPECT_FALSE(doctor.json().contains("resolution"));
    EXPECT_THAT(doctor.json()["findings"][0].get<std::string>(), HasSubstr("is not known"));
    EXPECT_EQ(doctor.json()["conditions"].size(), 6);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "runs.db"));
}

}  // namespace
}  // namespace jsongauge::test
