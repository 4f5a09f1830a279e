#include "core/analysis/profile/call_tree.h"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <random>
#include <regex>
#include <sstream>

#include "core/analysis/profile/flame_layout.h"
#include "core/analysis/profile/function_rows.h"
#include "core/analysis/profile/read.h"
#include "core/analysis/profile/write.h"
#include "core/input/decompress.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

const char* const recursive = "main;walk;walk;leaf 5\nmain;walk 2\nmain;leaf 3\nmain;walk;walk;leaf 1\n";

/// "main;walk 8 0" for each node but the root.
std::vector<std::string> linesOf(const CallTree& tree) {
    std::vector<std::string> lines;
    for (NodeIndex node = 1; node < tree.nodes.size(); ++node) {
        std::string line;
        for (const NodeIndex step : tree.pathTo(node)) {
            line += step == CallTree::root ? "" : (line.empty() ? "" : ";") + tree.nameOf(step);
        }
        const SampleCounts& samples = tree.nodes[node].samples;
        lines.push_back(line + " " + std::to_string(samples[0]) + " " + std::to_string(samples[1]));
    }
    return lines;
}

NodeIndex firstNamed(const CallTree& tree, const char* name) {
    return findFunctions(tree, NameQuery(name)).nodes.at(0);
}

TEST(CallTree, MergesStacksFromEitherEnd) {
    const Profile profile = readFolded(recursive);
    const CallTree down = buildCallTree(profile);
    EXPECT_THAT(linesOf(down), UnorderedElementsAre("main 11 0", "main;walk 8 0", "main;walk;walk 6 0",
                                                    "main;walk;walk;leaf 6 0", "main;leaf 3 0"));
    EXPECT_EQ(down.selfOf(firstNamed(down, "walk"))[0], 2);
    EXPECT_THAT(linesOf(buildCallTree(profile, nullptr, {.bottomUp = true})),
                UnorderedElementsAre("leaf 9 0", "leaf;main 3 0", "leaf;walk 6 0", "leaf;walk;walk 6 0",
                                     "leaf;walk;walk;main 6 0", "walk 2 0", "walk;main 2 0"));
}

TEST(CallTree, KeepsFramesThatOnlyOneSideHas) {
    const Profile other = readFolded("main;old 30\nmain;both 10\n");
    const CallTree tree = buildCallTree(readFolded("main;both 2\nmain;new 2\n"), &other);
    EXPECT_THAT(linesOf(tree), UnorderedElementsAre("main 4 40", "main;both 2 10", "main;new 2 0", "main;old 0 30"));
    std::vector<std::pair<std::string, double>> widths;
    for (const FlameBox& box : layOutFlame(tree, CallTree::root, {1 / 4.0, 1 / 40.0}, 0.01)) {
        if (box.row == 2) {
            widths.emplace_back(tree.nameOf(box.node), std::round(box.width * 1000));
        }
    }
    using testing::Pair;
    EXPECT_THAT(widths, UnorderedElementsAre(Pair("both", 375), Pair("old", 375), Pair("new", 250)));
}

TEST(CallTree, FiltersByCategoryAndGivesANeutralFrameItsCallers) {
    const Profile profile =
        readFolded("encoding/json.Marshal;runtime.memmove 4\nencoding/json.Marshal;syscall.write 1\n");
    const CallTree tree = buildCallTree(profile);
    EXPECT_EQ(tree.nodes[firstNamed(tree, "memmove")].category, CpuCategory::Codec);
    EXPECT_THAT(linesOf(buildCallTree(profile, nullptr, {.category = CpuCategory::Kernel})),
                ElementsAre("encoding/json.Marshal 1 0", "encoding/json.Marshal;syscall.write 1 0"));
    EXPECT_EQ(functionRowsOf({&profile}, CpuCategory::Kernel).size(), 2);
    EXPECT_EQ(buildCallTree(profile, nullptr, {.category = CpuCategory::Http}).nodes.size(), 1);
}

TEST(CallTree, CountsAMatchOncePerSample) {
    const CallTree tree = buildCallTree(readFolded(recursive));
    EXPECT_EQ(findFunctions(tree, NameQuery("WALK")).samples[0], 8);
    EXPECT_EQ(findFunctions(tree, NameQuery("walk | leaf|")).samples[0], 11);
    EXPECT_EQ(findFunctions(tree, NameQuery("all")).samples[0], 0) << "the root is no function";
}

TEST(CallTree, FindsTheSameCallsInAnotherTree) {
    const CallTree before = buildCallTree(readFolded(recursive));
    const CallTree after = buildCallTree(readFolded("other 1\nmain;walk;else 1\n"));
    EXPECT_EQ(after.counterpartOf(before, firstNamed(before, "leaf")), firstNamed(after, "walk"));
}

TEST(FlameLayout, GathersThinFramesUntilAZoomMakesRoom) {
    const CallTree tree = buildCallTree(readFolded("wide 996\nsmall;a 1\nsmall;b 2\ntiny 1\n"));
    const std::vector<FlameBox> whole = layOutFlame(tree, CallTree::root, {1, 1}, 0.01);
    ASSERT_EQ(whole.size(), 3);
    EXPECT_EQ(whole.back().thin.size(), 2);
    EXPECT_EQ(whole.back().samples[0], 4);
    EXPECT_DOUBLE_EQ(whole.back().left, 0.996);

    const std::vector<FlameBox> zoomed = layOutFlame(tree, firstNamed(tree, "small"), {1, 1}, 0.01);
    ASSERT_EQ(zoomed.size(), 4);
    EXPECT_EQ(tree.nameOf(zoomed[2].node), "b");
    EXPECT_DOUBLE_EQ(zoomed[2].width, 2 / 3.0);
}

TEST(FunctionRows, CountRecursionOnceAndJoinProfilesByName) {
    const Profile first = readFolded(recursive);
    const Profile second = readFolded("zed;walk 7\n");
    const std::vector<FunctionRow> rows = functionRowsOf({&first, &second});
    ASSERT_EQ(rows.size(), 4);
    EXPECT_EQ(rows[2].name, "walk");
    EXPECT_THAT(rows[2].samples, ElementsAre(FunctionSamples{2, 8}, FunctionSamples{7, 7}));
    EXPECT_THAT(rows[3].samples, ElementsAre(FunctionSamples{0, 0}, FunctionSamples{0, 7}));
}

TEST(FunctionRows, AndTheTreesAgreeWithGoToolPprof) {
    for (const std::string name : {"results/notes-v1", "results/notes-v2"}) {
        SKIP_UNLESS_EXISTS(test::sharedPath(name + ".pprof"));
        const Profile profile = readPprof(decompressed(test::contentOf(test::sharedPath(name + ".pprof"))));
        const std::vector<FunctionRow> rows = functionRowsOf({&profile});
        const std::array trees{buildCallTree(profile), buildCallTree(profile, nullptr, {.bottomUp = true})};
        const auto percent = [&](std::int64_t count) { return 100.0 * count / profile.samples(); };
        const std::regex figures(R"( *\S+ +([\d.]+)% +\S+% +\S+ +([\d.]+)% +(.+?)( \((partial-)?inline\))?)");
        std::istringstream top(test::contentOf(test::sharedPath(name + ".top.txt")));
        int checked = 0;
        for (std::string line; std::getline(top, line);) {
            std::smatch match;
            if (!std::regex_match(line, match, figures)) {
                continue;
            }
            const std::string function = match[3];
            const auto row = std::ranges::find(rows, function, &FunctionRow::name);
            ASSERT_NE(row, rows.end()) << line;
            // pprof prints two decimals, but only two digits under 1%.
            EXPECT_NEAR(percent(row->samples[0].self), std::stod(match[1]), 0.0051) << line;
            EXPECT_NEAR(percent(row->samples[0].cumulative), std::stod(match[2]), 0.0051) << line;
            for (const CallTree& tree : trees) {
                const auto isIt = [&](std::string_view each) { return each == function; };
                EXPECT_EQ(findFunctions(tree, isIt).samples[0], row->samples[0].cumulative) << line;
            }
            ++checked;
        }
        EXPECT_GE(checked, 40);
    }
}

TEST(WriteProfile, PprofKeepsEverything) {
    Profile profile = readFolded("main;count;東京 a 5\nmain 2\n");
    profile.stacks.push_back({.samples = 1});
    profile.periodNs = 4e6;
    profile.operations = 1234;
    EXPECT_EQ(readPprof(decompressed(writePprof(profile))), profile);
}

TEST(WriteProfile, RandomStacksSurviveBothFormats) {
    const std::array<std::string, 5> names{"main", "a b", "東京", "f<int, 2>", "(*T).m 7"};
    for (unsigned seed = 0; seed < 100; ++seed) {
        std::mt19937_64 random(seed);
        std::map<std::string, std::uint64_t> stacks;
        for (auto count = 1 + random() % 30; count > 0; --count) {
            std::string stack = names.at(random() % names.size());
            for (auto depth = random() % 6; depth > 0; --depth) {
                stack += ";" + names.at(random() % names.size());
            }
            stacks[stack] += 1 + (random() >> (40 + random() % 24));
        }
        std::vector<std::string> lines;
        std::string text;
        for (const auto& [stack, samples] : stacks) {
            text += lines.emplace_back(stack + " " + std::to_string(samples)) + "\n";
        }
        Profile profile = readFolded(text);
        profile.periodNs = static_cast<double>(1 + random() % 10'000'000);
        std::istringstream written(writeFolded(readPprof(decompressed(writePprof(profile)))));
        std::vector<std::string> back;
        for (std::string line; std::getline(written, line);) {
            back.push_back(line);
        }
        ASSERT_THAT(back, testing::UnorderedElementsAreArray(lines)) << "seed " << seed;
    }
}

TEST(WriteProfile, FoldedStacksAreMergedAndSurviveAwkwardNames) {
    Profile profile = readFolded(recursive);
    profile.functions[2] = "struct { a int; b\nint }";
    EXPECT_EQ(writeFolded(profile),
              "main;struct { a int, b int } 3\nmain;walk 2\nmain;walk;walk;struct { a int, b int } 6\n");
}

TEST(WriteProfile, TheExtensionChoosesTheFormat) {
    EXPECT_EQ(profileWriterFor("a.PB.gz"), &writePprof);
    EXPECT_EQ(profileWriterFor("a.folded"), &writeFolded);
    EXPECT_EQ(profileWriterFor("a.pprof.png"), nullptr);
}

}  // namespace
}  // namespace jsongauge
