#include "core/system/condition_watch.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

#include "core/model/conditions.h"
#include "core/system/control_groups.h"
#include "core/system/machine.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

std::string firstWord(const fs::path& file) {
    std::string word;
    std::ifstream(file) >> word;
    return word;
}

std::string governorsUnder(const fs::path& cpus) {
    std::set<std::string> governors;
    for (const int cpu : allowedCpus()) {
        governors.insert(firstWord(cpus / fmt::format("cpu{}/cpufreq/scaling_governor", cpu)));
    }
    governors.erase("");
    return fmt::format("{}", fmt::join(governors, ","));
}

std::string turboUnder(const fs::path& cpus) {
    if (const std::string off = firstWord(cpus / "intel_pstate/no_turbo"); !off.empty()) {
        return off == "1" ? "off" : "on";
    }
    const std::string boost = firstWord(cpus / "cpufreq/boost");
    return boost.empty() ? "" : boost == "1" ? "on" : "off";
}

std::string powerUnder(const fs::path& supplies) {
    std::string power;
    std::error_code absent;
    for (const fs::path& supply : fs::directory_iterator(supplies, absent)) {
        // A mouse has a battery too.
        if (firstWord(supply / "scope") == "Device") {
            continue;
        }
        if (firstWord(supply / "type") == "Battery" && firstWord(supply / "status") == "Discharging") {
            return "battery";
        }
        power = "mains";
    }
    return power;
}

std::string quotaUnder(const fs::path& root) {
    const std::vector<fs::path> folders = controlGroupsUnder(root, "cpu");
    std::optional<double> cores;
    for (const fs::path& folder : folders) {
        double quota = 0;
        double period = 0;
        if (!(std::ifstream(folder / "cpu.max") >> quota >> period)) {
            std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
            std::ifstream(folder / "cpu.cfs_period_us") >> period;
        }
        if (quota > 0 && period > 0) {
            cores = std::min(cores.value_or(quota / period), quota / period);
        }
    }
    return cores ? fmt::format("{:.2f}", *cores) : folders.empty() ? "" : "none";
}

std::optional<double> throttledSecondsUnder(const fs::path& root) {
    std::optional<double> total;
    for (const fs::path& folder : controlGroupsUnder(root, "cpu")) {
        std::ifstream statistics(folder / "cpu.stat");
        double value = 0;
        for (std::string name; statistics >> name >> value;) {
            if (name == "throttled_usec" || name == "throttled_time") {
                total = total.value_or(0) + value / (name == "throttled_usec" ? 1e6 : 1e9);
            }
        }
    }
    return total;
}

double ownSeconds() {
    double total = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
            total += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        }
    }
    return total;
}

}  // namespace

ConditionWatch::ConditionWatch(fs::path root) : root_(std::move(root)), atStart_(readCounters()) {}

ConditionWatch::Counters ConditionWatch::readCounters() const {
    Counters counters{.own = ownSeconds(), .throttled = throttledSecondsUnder(root_)};
    std::set<std::string> ours;
    for (const int cpu : allowedCpus()) {
        ours.insert(fmt::format("cpu{}", cpu));
    }
    const auto ticksPerSecond = static_cast<double>(sysconf(_SC_CLK_TCK));
    std::ifstream statistics(root_ / "proc/stat");
    for (std::string line; std::getline(statistics, line) && line.starts_with("cpu");) {
        std::istringstream fields(line);
        std::string name;
        fields >> name;
        // User, nice, system, idle, iowait, irq, softirq and steal. Interrupts are mostly our own traffic's.
        std::array<double, 8> ticks{};
        for (double& each : ticks) {
            fields >> each;
        }
        if (fields && ours.contains(name)) {
            counters.busy = counters.busy.value_or(0) + (ticks[0] + ticks[1] + ticks[2]) / ticksPerSecond;
            counters.stolen += ticks[7] / ticksPerSecond;
        }
    }
    return counters;
}

Properties ConditionWatch::settings() const {
    const fs::path cpus = root_ / "sys/devices/system/cpu";
    Properties settings{{condition::governor, governorsUnder(cpus)},
                        {condition::turbo, turboUnder(cpus)},
                        {condition::power, powerUnder(root_ / "sys/class/power_supply")},
                        {condition::quota, quotaUnder(root_)}};
    std::erase_if(settings, [](const auto& entry) { return entry.second.empty(); });
    return settings;
}

Properties ConditionWatch::activity() const {
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start_;
    return wall.count() < 1 ? Properties() : activityOver(wall);
}

Properties ConditionWatch::activityOver(std::chrono::duration<double> wall) const {
    const Counters counters = readCounters();
    Properties activity;
    const auto set = [&](const char* name, double seconds) {
        activity[name] = fmt::format("{:.3f}", std::max(seconds, 0.0) / wall.count());
    };
    if (counters.busy && atStart_.busy) {
        set(condition::otherLoad, (*counters.busy - *atStart_.busy) - (counters.own - atStart_.own));
        set(condition::steal, (counters.stolen - atStart_.stolen) / static_cast<double>(allowedCpus().size()));
    }
    if (counters.throttled && atStart_.throttled) {
        set(condition::throttled, *counters.throttled - *atStart_.throttled);
    }
    return activity;
}

}  // namespace jsongauge
