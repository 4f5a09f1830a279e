#include "core/system/memory.h"

#include <gtest/gtest.h>

#include "tests/support/files.h"

namespace jsongauge {
namespace {

TEST(SpareMemory, IsTheLeastOfTheMachineAndItsControlGroupsLessAReserve) {
    const test::TempDir root;
    root.write("proc/meminfo", "MemTotal: 16000000 kB\nMemFree: 1 kB\nMemAvailable: 8000000 kB\n");
    EXPECT_EQ(spareMemory(root.path()), 8'000'000ULL * 1024 - 1'000'000'000);

    root.write("proc/self/cgroup", "0::/user/job\n");
    root.write("sys/fs/cgroup/user/job/memory.max", "max\n");
    root.write("sys/fs/cgroup/user/memory.max", "1000\n");
    root.write("sys/fs/cgroup/user/memory.current", "700\n");
    root.write("sys/fs/cgroup/user/memory.stat", "anon 400\ninactive_file 200\nactive_file 60\nslab_reclaimable 40\n");
    EXPECT_EQ(spareMemory(root.path()), 1000 - 400 - 100);

    root.write("proc/self/cgroup", "4:memory:/\n");
    root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "1000\n");
    root.write("sys/fs/cgroup/memory/memory.usage_in_bytes", "950\n");
    EXPECT_EQ(spareMemory(root.path()), 0);
}

}  // namespace
}  // namespace jsongauge
