#include <dlfcn.h>

#include "core/analysis/report/lookup.h"
#include "core/workspace/continuation.h"
#include "core/workspace/own_engines.h"
#include "core/workspace/repetition.h"
#include "tests/core/workspace/measuring.h"

namespace jsongauge {
namespace {

/// A run of a variant that preloads a library from the current folder, which needs no build. Two folders have one.
class RelativeVariant : public test::Measuring {
protected:
    void SetUp() override {
        setenv("JSONGAUGE_ENGINE_HOME", (folder.path() / "own").c_str(), 1);
        Dl_info library{};
        ASSERT_NE(dladdr(dlsym(RTLD_DEFAULT, "nextafter"), &library), 0);
        for (const char* name : {"other", "first"}) {
            std::filesystem::create_directory(folder.path() / name);
            std::filesystem::current_path(folder.path() / name);
            std::filesystem::create_symlink(library.dli_fname, "extra.so");
            requestEngines(workspace, {id}, {ignore, {}});
        }
        full = "rapidjson@LD_PRELOAD=" + (std::filesystem::current_path() / "extra.so").string();
        const CodecPlan plan{.engines = {"rapidjson", id},
                             .baseline = id,
                             .ops = {Op::Decode},
                             .budgetSeconds = 0.001,
                             .throughputOnly = true};
        measured = workspace.run(workspace.measure(plan, {loadCorpus("sample:notes")}, ignore, {}));
    }

    void TearDown() override {
        std::filesystem::current_path(started);
        setenv("JSONGAUGE_ENGINE_HOME", engineHome.c_str(), 1);
    }

    Cell repeatedBaseline() {
        Repetition repetition = planRepeat(measured, workspace.engines());
        findCorpora(repetition, {}, {});
        const RunId again = workspace.measure(std::get<CodecPlan>(repetition.plan), repetition.corpora, ignore, {});
        return baselineOf(makeReport(workspace.run(again)).groups.at(0))->cell;
    }

    const std::filesystem::path started = std::filesystem::current_path();
    const std::string engineHome = std::getenv("JSONGAUGE_ENGINE_HOME");
    const ProgressListener ignore = [](const Progress&) {};
    const std::string id = "rapidjson@LD_PRELOAD=./extra.so";
    std::string full;
    jsongauge::Run measured;
};

TEST_F(RelativeVariant, IsRepeatedAsTheSameCodeFromAnyFolder) {
    EXPECT_EQ(repeatedBaseline().series, id);
    std::filesystem::current_path(folder.path() / "other");
    EXPECT_EQ(repeatedBaseline().series, full);
}

TEST_F(RelativeVariant, IsContinuedOnlyWhereItMeansTheSame) {
    const Continuation request{.run = measured.summary.id, .budgetSeconds = 0.001};
    EXPECT_NO_THROW(continueRun(workspace, request, ignore, {}));
    std::filesystem::current_path(folder.path() / "other");
    EXPECT_THAT([&] { continueRun(workspace, request, ignore, {}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("go back to the folder")));
}

}  // namespace
}  // namespace jsongauge
