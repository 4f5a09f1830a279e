// A workload that spends set amounts of CPU time in a codec, in the allocator and in system calls.

#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cmath>
#include <ctime>
#include <functional>
#include <sstream>

#include "core/analysis/profile/categories.h"
#include "core/analysis/profile/read.h"
#include "core/input/decompress.h"
#include "core/system/child_process.h"
#include "core/system/descriptor.h"
#include "resources/engines/cpp/linux/folded.h"
#include "resources/engines/cpp/linux/sampler.h"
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

/// In points of a share.
double worstError(const Profile& profile, const Split& truth) {
    const CpuShare share = cpuShareOf(profile).value();
    const std::array categories{CpuCategory::Codec, CpuCategory::Memory, CpuCategory::Kernel};
    double worst = 0;
    for (std::size_t index = 0; index < truth.size(); ++index) {
        const double expected = truth[index] / (truth[0] + truth[1] + truth[2]);
        worst = std::max(worst, 100 * std::abs(share.fraction(categories[index]) - expected));
    }
    return worst;
}

/// A profile, and what was really spent.
using Trial = std::pair<Profile, Split>;

/// One trial has too few samples, so those of several are pooled.
void expectRecovered(const std::function<Trial()>& trial) {
    Profile pooled;
    Split truth{};
    for (int count = 0; count < 3; ++count) {
        const auto [profile, spent] = trial();
        pooled.merge(profile);
        std::ranges::transform(truth, spent, truth.begin(), std::plus());
    }
    const double error = worstError(pooled, truth);
    std::printf("off by at most %.1f points\n", error);
    EXPECT_LE(error, 5);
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

Trial trialOf(Sampler sampler) {
    const Split truth = spendInSlices();
    return {readFolded(foldedText(sampler.stop())), truth};
}

Trial trialOfGo() {
    const test::TempDir folder;
    const std::filesystem::path profile = folder.path() / "cpu.pprof";
    const std::string source = JSONGAUGE_SOURCE_DIR "/tests/core/analysis/profile/knownsplit/main.go";
    ChildProcess go({.command = {"bash", "-c", R"("$0" run "$1" "$2" >&3)", JSONGAUGE_GO, source, profile}});
    std::string line;
    go.readLine(line, 1000, std::chrono::steady_clock::now() + std::chrono::minutes(4), {});
    Split truth{};
    EXPECT_TRUE(std::istringstream(line) >> truth[0] >> truth[1] >> truth[2]) << go.outputTail();
    return {readPprof(decompressed(test::contentOf(profile))), truth};
}

TEST(KnownSplit, IsRecoveredByTheWorkersSampler) {
    expectRecovered([] { return trialOf(Sampler()); });
}

TEST(KnownSplit, IsRecoveredByTheSamplerOfServersAndThreads) {
    expectRecovered([] { return trialOf(Sampler({SampledThread::current()})); });
}

TEST(KnownSplit, IsRecoveredFromAGoProfile) {
    if (std::getenv("JSONGAUGE_REQUIRE_ALL_ENGINES") == nullptr) {
        SKIP_UNLESS_EXISTS(JSONGAUGE_GO);
    }
    expectRecovered(trialOfGo);
}

}  // namespace
}  // namespace jsongauge
