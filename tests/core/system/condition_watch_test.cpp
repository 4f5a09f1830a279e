#include "core/system/condition_watch.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/model/conditions.h"
#include "core/system/machine.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

class Conditions : public testing::Test {
protected:
    void put(const std::filesystem::path& file, const std::string& content) const {
        std::filesystem::create_directories(root.path() / file.parent_path());
        root.write(file, content + "\n");
    }

    void putTicks(int user, int stolen) const {
        std::string lines = "cpu 1 1 1 1 1 1 1 1\n";
        for (const int cpu : allowedCpus()) {
            lines += fmt::format("cpu{} {} 0 0 7 0 0 0 {}\n", cpu, user, stolen);
        }
        put("proc/stat", lines + "cpu99999 9 9 9 9 9 9 9 9");
    }

    test::TempDir root;
};

TEST_F(Conditions, WhatTheMachineDoesNotTellIsLeftOut) {
    const ConditionWatch watch(root.path());
    EXPECT_THAT(watch.settings(), testing::IsEmpty());
    EXPECT_THAT(watch.activityOver(std::chrono::seconds(5)), testing::IsEmpty());
}

TEST_F(Conditions, ALaptopInAContainer) {
    put(fmt::format("sys/devices/system/cpu/cpu{}/cpufreq/scaling_governor", allowedCpus().front()), "powersave");
    put("sys/devices/system/cpu/intel_pstate/no_turbo", "0");
    put("sys/class/power_supply/BAT0/type", "Battery");
    put("sys/class/power_supply/BAT0/status", "Discharging");
    put("proc/self/cgroup", "0::/outer/inner");
    put("sys/fs/cgroup/outer/cpu.max", "150000 100000");
    put("sys/fs/cgroup/outer/inner/cpu.max", "max 100000");
    EXPECT_EQ(ConditionWatch(root.path()).settings(), (Properties{{condition::governor, "powersave"},
                                                                  {condition::turbo, "on"},
                                                                  {condition::power, "battery"},
                                                                  {condition::quota, "1.50"}}));

    put("sys/class/power_supply/BAT0/scope", "Device");
    EXPECT_FALSE(ConditionWatch(root.path()).settings().contains(condition::power));
}

TEST_F(Conditions, ActivityIsWhatHappenedSinceTheStart) {
    put("proc/self/cgroup", "3:cpu,cpuacct:/");
    put("sys/fs/cgroup/cpu,cpuacct/cpu.stat", "throttled_time 1000000000");
    putTicks(500, 100);
    const ConditionWatch watch(root.path());
    put("sys/fs/cgroup/cpu,cpuacct/cpu.stat", "throttled_time 11000000000");
    putTicks(5500, 2100);
    const Properties activity = watch.activityOver(std::chrono::seconds(100));
    EXPECT_EQ(numberOf(activity, condition::steal), 0.2);
    EXPECT_EQ(numberOf(activity, condition::throttled), 0.1);
    EXPECT_NEAR(*numberOf(activity, condition::otherLoad), 0.5 * static_cast<double>(allowedCpus().size()), 0.01);
}

}  // namespace
}  // namespace jsongauge
