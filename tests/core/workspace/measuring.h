#pragma once

#include <gmock/gmock.h>

#include "core/analysis/report/report.h"
#include "core/input/load.h"
#include "core/model/names.h"
#include "core/workspace/workspace.h"
#include "tests/support/files.h"

namespace jsongauge::test {

/// Real engines, from the plan to the report of what the store holds.
class Measuring : public testing::Test {
protected:
    Measuring() { setenv("JSONGAUGE_ENGINE_PATH", JSONGAUGE_ENGINE_DIR ":" JSONGAUGE_BROKEN_ENGINE_DIR, 1); }

    Group measure(std::vector<std::string> engines, const Corpus& corpus, const std::string& op = "decode",
                  bool throughputOnly = false) {
        CodecPlan plan{.engines = std::move(engines), .ops = {*fromName<Op>(op)}, .budgetSeconds = 0.001};
        plan.throughputOnly = throughputOnly;
        return makeReport(workspace.run(workspace.measure(plan, {corpus}, [](const Progress&) {}, {}))).groups.at(0);
    }

    std::string verdictOf(const std::string& engine, const Corpus& corpus, const std::string& op = "decode") {
        const Outcome outcome = *measure({engine}, corpus, op, true).results[0].outcome;
        return std::string(nameOf(outcome.verdict)) + ": " + outcome.reason.text();
    }

    bool lacks(const std::string& id) {
        const auto engines = workspace.engines();
        return std::getenv("JSONGAUGE_REQUIRE_ALL_ENGINES") == nullptr &&
               !std::ranges::find(engines, id, &EngineInfo::id)->available();
    }

    TempDir folder;
    Workspace workspace{folder.path() / "runs.db"};
};

}  // namespace jsongauge::test
