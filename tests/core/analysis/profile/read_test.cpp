#include "core/analysis/profile/read.h"

#include <gmock/gmock.h>
#include <protozero/pbf_writer.hpp>

#include <regex>
#include <sstream>

#include "core/input/decompress.h"
#include "core/model/error.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

using testing::ElementsAre;

std::vector<std::string> namesOf(const Profile& profile, std::size_t stack) {
    std::vector<std::string> names;
    for (const std::uint32_t frame : profile.stacks.at(stack).frames) {
        names.push_back(profile.functions.at(frame));
    }
    return names;
}

std::string message(std::initializer_list<std::pair<int, std::uint64_t>> fields) {
    std::string bytes;
    protozero::pbf_writer writer(bytes);
    for (const auto& [tag, value] : fields) {
        writer.add_uint64(tag, value);
    }
    return bytes;
}

std::string nested(int tag, const std::string& content) {
    std::string bytes;
    protozero::pbf_writer(bytes).add_message(tag, content);
    return bytes;
}

/// Location 70 is `inlined` within `leaf`, and 9 is `root`.
std::string pprofWith(const std::string& sample, const char* unit = "nanoseconds", const char* type = "cpu") {
    std::string bytes = nested(2, sample) + nested(1, message({{2, 1}})) + nested(1, message({{1, 6}, {2, 2}}));
    bytes += nested(4, message({{1, 70}}) + nested(4, message({{1, 30}})) + nested(4, message({{1, 20}})));
    bytes += nested(4, message({{1, 9}}) + nested(4, message({{1, 500}})));
    bytes += nested(5, message({{1, 500}, {2, 3}})) + nested(5, message({{1, 20}, {2, 4}}));
    bytes += nested(5, message({{1, 30}, {2, 5}})) + message({{12, 10}});
    for (const char* text : {"", "count", unit, "root", "leaf", "inlined", type}) {
        bytes += nested(6, text);
    }
    return bytes;
}

const std::string unpackedSample = message({{1, 70}, {1, 9}, {2, 3}, {2, 30}});

TEST(ReadPprof, FollowsIdsAndPutsTheInnermostFrameFirst) {
    const Profile profile = readPprof(pprofWith(unpackedSample));
    EXPECT_THAT(namesOf(profile, 0), ElementsAre("inlined", "leaf", "root"));
    EXPECT_EQ(profile.stacks.at(0).samples, 3);
    EXPECT_EQ(profile.periodNs, 10);
}

TEST(ReadPprof, ReadsPackedIntegersAlike) {
    const std::string packed = nested(1, {70, 9}) + nested(2, {3, 30});
    EXPECT_EQ(readPprof(pprofWith(packed)), readPprof(pprofWith(unpackedSample)));
}

TEST(ReadPprof, RefusesWhatIsNoCpuProfile) {
    const std::string good = pprofWith(unpackedSample);
    for (const std::string& bytes :
         {std::string(), std::string("{\"a\": 1}"), std::string("\x1f\x8b\x08"), good.substr(0, good.size() - 3),
          good + message({{2, 5}}), pprofWith(unpackedSample, "bytes"), pprofWith(message({{1, 70}, {2, 3}})),
          pprofWith(message({{1, 71}, {2, 3}, {2, 30}}))}) {
        EXPECT_THROW(readPprof(bytes), InputError) << testing::PrintToString(bytes);
    }
}

TEST(ReadPprof, RefusesOtherTimeThanCpuTime) {
    const auto refusal = [](const char* cause) {
        return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
    };
    for (const char* type : {"wall", "wall-time", "time"}) {
        EXPECT_THAT([&] { readPprof(pprofWith(unpackedSample, "nanoseconds", type)); }, refusal("wall-clock time"));
    }
    for (const char* type : {"delay", "off_cpu"}) {
        EXPECT_THAT([&] { readPprof(pprofWith(unpackedSample, "nanoseconds", type)); }, refusal(type));
    }
    const std::string wallPeriod = nested(6, "wallclock") + nested(11, message({{1, 7}, {2, 2}}));
    EXPECT_THAT([&] { readPprof(pprofWith(unpackedSample) + wallPeriod); }, refusal("wall-clock time"));
}

double cumulativeSeconds(const Profile& profile, const std::string& function) {
    const auto index = std::ranges::find(profile.functions, function) - profile.functions.begin();
    std::int64_t samples = 0;
    for (const Stack& stack : profile.stacks) {
        samples += std::ranges::count(stack.frames, index) > 0 ? stack.samples : 0;
    }
    return static_cast<double>(samples) * profile.periodNs / 1e9;
}

TEST(ReadPprof, AgreesWithGoToolPprof) {
    const std::regex row(R"(.*% +([0-9.]+)s +[0-9.]+%  (\S+).*)");
    for (const std::string name : {"results/notes-v1", "results/notes-v2"}) {
        SKIP_UNLESS_EXISTS(test::sharedPath(name + ".pprof"));
        const Profile profile = readPprof(decompressed(test::contentOf(test::sharedPath(name + ".pprof"))));
        std::istringstream table(test::contentOf(test::sharedPath(name + ".top.txt")));
        int rows = 0;
        for (std::string line; std::getline(table, line);) {
            if (std::smatch match; std::regex_match(line, match, row)) {
                EXPECT_NEAR(cumulativeSeconds(profile, match[2]), std::stod(match[1]), 1e-9) << line;
                ++rows;
            }
        }
        EXPECT_GT(rows, 40);
    }
}

TEST(ReadFolded, SharesNamesAndPutsTheInnermostFrameFirst) {
    const Profile profile = readFolded("main;parse;operator new 12\r\n\nmain;idle 0\nmain 3");
    ASSERT_EQ(profile.stacks.size(), 2);
    EXPECT_THAT(namesOf(profile, 0), ElementsAre("operator new", "parse", "main"));
    EXPECT_EQ(profile.stacks[0].samples, 12);
    EXPECT_EQ(profile.functions.size(), 3);
}

TEST(ReadFolded, NamesTheLineWithoutACount) {
    for (const std::string line : {"main", "7", "main -1", "main 1.5"}) {
        EXPECT_THAT([&] { readFolded("main 1\n" + line); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr("line 2")));
    }
}

}  // namespace
}  // namespace jsongauge
