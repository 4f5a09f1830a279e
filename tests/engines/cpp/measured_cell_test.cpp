#include "resources/engines/cpp/measured_cell.h"

#include <boost/json/value.hpp>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>
#include <set>

#include "core/model/error.h"
#include "resources/engines/cpp/linux/allocation_counter.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

class TestCodec : public Codec {
    CodecDescription describe() const override { return {.decodeCode = "decode();"}; }
    void walk(ValueVisitor& /*visitor*/) override {}
};

/// Five allocations, of 11,111 bytes in all.
class KnownAllocations final : public TestCodec {
    void decode(const Documents& /*documents*/) override {
        std::free(std::realloc(std::malloc(1), 10));
        std::free(std::calloc(10, 10));
        operator delete(operator new(1000));
        // This one is made inside the C++ library.
        std::string().reserve(9'999);
    }
};

class HoldsTwentyMegabytes final : public TestCodec {
    void decode(const Documents& /*documents*/) override {
        held_.reset();
        held_.emplace(20'000'000, 'x');
    }

    std::optional<std::string> held_;
};

/// Fails on every thread but the process's first.
class FailsOnOtherThreads final : public TestCodec {
    void decode(const Documents& /*documents*/) override {
        if (gettid() != getpid()) {
            throw Error("another thread");
        }
    }
};

class SpinsOnOtherThreads final : public TestCodec {
    void decode(const Documents& /*documents*/) override {
        if (gettid() == getpid()) {
            usleep(1000);
        }
    }
};

class Measuring : public testing::Test {
protected:
    template <typename Implementation>
    MeasuredCell prepare(int threads) {
        return {{{CodecVariant(), [] { return std::make_unique<Implementation>(); }}},
                {{"op", "decode"},
                 {"model", "generic"},
                 {"io", "buffer"},
                 {"threads", threads},
                 {"corpus", folder.write("corpus", "1").string()},
                 {"documents", folder.write("documents", "0 1\n").string()}}};
    }

    test::TempDir folder;
};

TEST_F(Measuring, CountsEachAllocationOnceOnEveryThread) {
    for (const int threads : {1, 3}) {
        const Message reply = prepare<KnownAllocations>(threads).memory({{"warmup", 2}, {"iterations", 6}});
        EXPECT_EQ(reply.at("allocations"), 6 * 5);
        EXPECT_EQ(reply.at("bytes"), 6 * 11'111);
    }
}

TEST_F(Measuring, CountsNothingOutsideTheMemoryPass) {
    MeasuredCell cell = prepare<KnownAllocations>(1);
    cell.memory({{"warmup", 0}, {"iterations", 1}});
    const std::int64_t before = AllocationCounter::ofThisThread().calls;
    cell.sample({{"iterations", 10}});
    EXPECT_EQ(AllocationCounter::ofThisThread().calls, before);
}

TEST_F(Measuring, FindsThePeakAboveWhatWasResident) {
    std::vector<char>(60'000'000, 'x').clear();
    const Message reply = prepare<HoldsTwentyMegabytes>(1).memory({{"warmup", 0}, {"iterations", 1}});
    EXPECT_NEAR(reply.at("peak_rss_bytes").to_number<double>(), 20e6, 5e6);
}

TEST_F(Measuring, ReportsTheErrorOfAnyThread) {
    EXPECT_NO_THROW(prepare<FailsOnOtherThreads>(1).sample({{"iterations", 2}}));
    EXPECT_THROW(prepare<FailsOnOtherThreads>(2).sample({{"iterations", 2}}), Error);
}

TEST_F(Measuring, ProfilesTheOtherThreads) {
    MeasuredCell cell = prepare<SpinsOnOtherThreads>(2);
    const std::string path = (folder.path() / "stacks").string();
    std::string stacks;
    for (int attempt = 0; attempt < 50 && stacks.find("ThreadTeam::serve") == std::string::npos; ++attempt) {
        cell.profile({{"duration_ns", 50'000'000}, {"path", path}});
        stacks = test::contentOf(path);
    }
    EXPECT_THAT(stacks, testing::HasSubstr("ThreadTeam::serve"));
}

TEST(ThreadTeam, KeepsItsThreadsBetweenJobs) {
    ThreadTeam team(3);
    std::vector<pid_t> first(3);
    team.run([&](std::size_t member) { first[member] = gettid(); });
    EXPECT_EQ(std::set(first.begin(), first.end()).size(), 3);
    for (int job = 0; job < 20; ++job) {
        std::vector<pid_t> again(3);
        team.run([&](std::size_t member) { again[member] = gettid(); });
        EXPECT_EQ(again, first);
    }
}

}  // namespace
}  // namespace jsongauge
