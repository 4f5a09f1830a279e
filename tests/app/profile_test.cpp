#include "core/store/store.h"
#include "tests/app/command_line.h"
#include "tests/support/profiled_run.h"

namespace jsongauge {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Profiles : public test::CommandLine {
protected:
    Profiles() { Store(folder.path() / "runs.db").add(test::profiledRun()); }

    Finished run(const std::string& words) const { return shell("jsongauge --db runs.db " + words); }
    std::string written(const char* name) const { return test::contentOf(folder.path() / name); }
};

TEST_F(Profiles, GoToolPprofOpensAnExport) {
    // The tool is built on first use, so it shares the build cache of the Go engines.
    const char* home = std::getenv("HOME");
    const std::string go = "PATH=$PATH:/usr/local/go/bin; GOCACHE=$(HOME='" + std::string(home != nullptr ? home : "") +
                           "' go env GOCACHE) GOTOOLCHAIN=local CGO_ENABLED=0 GOFLAGS=-trimpath go ";
    if (shell(go + "version").status != 0) {
        GTEST_SKIP() << "Go is not installed";
    }
    for (const std::string file : {"a.pprof", "a.pb.gz"}) {
        ASSERT_EQ(run("export last --engine a/stream -o " + file).status, 0);
        const Finished top = shell(std::string(go).append("tool pprof -top ").append(file));
        ASSERT_EQ(top.status, 0) << top.err;
        EXPECT_THAT(top.out, AllOf(HasSubstr("Type: cpu"), ContainsRegex("400ms 40.00%  bufio.\\(\\*Writer\\).Flush")));
        EXPECT_EQ(top.err, "");
    }
}

TEST_F(Profiles, FoldedStacksAreThoseOfTheChosenCell) {
    const Finished first = run("export last -o a.folded --json");
    EXPECT_THAT(first.json()["label"].get<std::string>(), testing::StartsWith("a/buffer"));
    EXPECT_THAT(first.err, HasSubstr("first of 3 profiles"));
    EXPECT_THAT(written("a.folded"), HasSubstr("net/http.(*conn).serve;bufio.(*Writer).Flush;syscall.write 100\n"));
    const Finished absent = run("export last -o b.folded --engine b");
    EXPECT_EQ(absent.status, 2);
    EXPECT_THAT(absent.err, HasSubstr("choose from a/buffer, a/stream"));
    EXPECT_EQ(run("export last -o b.folded --bottom-up").status, 2);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "b.folded"));
}

TEST_F(Profiles, AFlameGraphExplainsItself) {
    const Finished drawn = run("export last -o a.svg --chart flame --engine a/stream --against a/buffer --per-op");
    ASSERT_EQ(drawn.status, 0) << drawn.err;
    EXPECT_THAT(written("a.svg"), AllOf(HasSubstr("a/stream against a/buffer"), HasSubstr("1,000 samples"),
                                        HasSubstr("100 µs vs 50.0 µs"), HasSubstr("within sampling noise"),
                                        HasSubstr("quote&lt;b&gt;&amp;amp"), HasSubstr("Test CPU")));
    ASSERT_EQ(run("export last -o a.svg --chart flame --bottom-up --category kernel").status, 0);
    EXPECT_THAT(written("a.svg"),
                AllOf(HasSubstr("callers below"), HasSubstr("kernel: 10.0%"), Not(HasSubstr("quote"))));
}

TEST_F(Profiles, ShowListsFunctions) {
    EXPECT_THAT(run("show last --functions --match 'syscall|flush'").out,
                AllOf(HasSubstr("B: a/stream, 1,000 samples (±3.1 points), 100 µs of CPU per request"),
                      ContainsRegex("0% +10.0% +0% +40.0% +bufio"), Not(HasSubstr("quote"))));
    const Json profile = run("show --functions 2 last --engine a/buffer --json").json()["profiles"].at(0);
    ASSERT_EQ(profile["functions"].size(), 2);
    EXPECT_EQ(profile["functions"][1]["name"], "syscall.write");
    EXPECT_EQ(profile["functions"][1]["self"]["ns_per_op"], 5000);
    EXPECT_EQ(run("show last --functions=0").status, 2);
    EXPECT_EQ(run("show last --per-op").status, 2);
}

}  // namespace
}  // namespace jsongauge
