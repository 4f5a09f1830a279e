#pragma once

#include <gmock/gmock.h>

#include "core/analysis/report/report.h"
#include "core/workspace/importing.h"
#include "core/workspace/workspace.h"
#include "tests/support/files.h"

namespace jsongauge::test {

/// Imports into a database of its own, and reads the report back from there.
class Importing : public testing::Test {
protected:
    Report importFiles(std::vector<std::filesystem::path> files, const std::string& seriesBy = {}) {
        const ImportOutcome outcome = importResults(workspace, {.sources = std::move(files), .seriesBy = seriesBy});
        EXPECT_THAT(outcome.errors, testing::IsEmpty());
        return makeReport(workspace.run(outcome.runs.at(0)));
    }

    Report importText(std::string_view text) { return importFiles({folder.write("results", text)}); }

    std::string refusalOf(std::string_view text) {
        const ImportOutcome outcome = importResults(workspace, {.sources = {folder.write("results", text)}});
        EXPECT_THAT(outcome.runs, testing::IsEmpty());
        return outcome.errors.at(0);
    }

    TempDir folder;
    Workspace workspace{folder.path() / "runs.db"};
};

inline std::vector<Result> resultsOf(const Report& report) {
    std::vector<Result> results;
    for (const Group& group : report.groups) {
        results.insert(results.end(), group.results.begin(), group.results.end());
    }
    return results;
}

inline Result labelled(const Report& report, const std::string& label) {
    for (const Result& result : resultsOf(report)) {
        if (result.cell.label == label) {
            return result;
        }
    }
    throw std::logic_error("no result has the label " + label);
}

}  // namespace jsongauge::test
