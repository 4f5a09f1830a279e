// A workload that spends set amounts of CPU time in a codec, in the allocator and in system calls.

#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <ctime>
#include <sstream>

#include "core/codecs/profiler/folded.h"
#include "core/codecs/profiler/sampler.h"
#include "core/profile/categories.h"
#include "core/profile/read.h"
#include "core/system/child_process.h"
#include "core/system/descriptor.h"
#include "tests/support/files.h"

namespace jsongauge {

namespace codecs {

[[gnu::noinline]] void scanText() {
    for (volatile int position = 0; position < 1'000'000;) {
        position = position + 1;
    }
}

/// Beneath a codec's frame, as in a real one, so that the innermost category has to win.
[[gnu::noinline]] void allocateValues() {
    // Many large blocks make each call dear, so that this loop's own time is next to nothing.
    std::array<void* volatile, 1000> blocks;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        blocks[index] = std::malloc(4000 + 16 * index);
    }
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        std::free(blocks[index * 7 % blocks.size()]);
    }
}

[[gnu::noinline]] void readInput() {
    static const Descriptor zeros(open("/dev/zero", O_RDONLY | O_CLOEXEC));
    static std::vector<char> buffer(16'000'000);
    EXPECT_GT(read(zeros.get(), buffer.data(), buffer.size()), 0);
}

}  // namespace codecs

namespace {

/// Seconds of CPU time in codec, memory and kernel.
using Split = std::array<double, 3>;

double cpuSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double spend(double seconds, void (*work)()) {
    const double start = cpuSeconds();
    while (cpuSeconds() - start < seconds) {
        work();
    }
    return cpuSeconds() - start;
}

void expectRecovered(const Profile& profile, const Split& truth) {
    const CpuShare share = cpuShareOf(profile).value();
    const double total = truth[0] + truth[1] + truth[2];
    EXPECT_NEAR(share.fraction(CpuCategory::Codec), truth[0] / total, 0.05);
    EXPECT_NEAR(share.fraction(CpuCategory::Memory), truth[1] / total, 0.05);
    EXPECT_NEAR(share.fraction(CpuCategory::Kernel), truth[2] / total, 0.05);
    std::printf("codec %.3f for %.3f, memory %.3f for %.3f, kernel %.3f for %.3f\n", share.fraction(CpuCategory::Codec),
                truth[0] / total, share.fraction(CpuCategory::Memory), truth[1] / total,
                share.fraction(CpuCategory::Kernel), truth[2] / total);
}

Split spendInSlices() {
    // In slices, so that a spell of other load falls on all three alike.
    Split spent{};
    for (int slice = 0; slice < 10; ++slice) {
        spent[0] += spend(0.1, codecs::scanText);
        spent[1] += spend(0.06, codecs::allocateValues);
        spent[2] += spend(0.04, codecs::readInput);
    }
    return spent;
}

TEST(KnownSplit, IsRecoveredByTheWorkersSampler) {
    Sampler sampler;
    const Split truth = spendInSlices();
    expectRecovered(readFolded(foldedText(sampler.stop())), truth);
}

TEST(KnownSplit, IsRecoveredByTheSamplerOfServersAndThreads) {
    const std::vector threads{SampledThread::current()};
    Sampler sampler(threads);
    const Split truth = spendInSlices();
    expectRecovered(readFolded(foldedText(sampler.stop())), truth);
}

TEST(KnownSplit, IsRecoveredFromAGoProfile) {
    if (std::getenv("JSONGAUGE_REQUIRE_ALL_ENGINES") == nullptr) {
        SKIP_UNLESS_EXISTS(JSONGAUGE_GO);
    }
    const test::TempDir folder;
    const std::filesystem::path profile = folder.path() / "cpu.pprof";
    ChildProcess go({.command = {"bash", "-c", R"("$0" run "$1" "$2" >&3)", JSONGAUGE_GO,
                                 JSONGAUGE_SOURCE_DIR "/tests/core/profile/knownsplit/main.go", profile}});
    std::string line;
    go.readLine(line, 1000, std::chrono::steady_clock::now() + std::chrono::minutes(4), {});
    Split truth{};
    ASSERT_TRUE(std::istringstream(line) >> truth[0] >> truth[1] >> truth[2]) << go.outputTail();
    expectRecovered(readPprof(test::contentOf(profile)), truth);
}

}  // namespace
}  // namespace jsongauge
