#include "core/system/machine.h"

#include <fmt/core.h>
#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>

#include "core/model/run.h"

namespace jsongauge {
namespace {

/// The value on the first line of the form `NAME: value` or `NAME="value"`.
std::string lookUp(const char* file, std::string_view name) {
    std::ifstream input(file);
    for (std::string line; std::getline(input, line);) {
        const std::size_t start = line.find_first_not_of(" \t:=\"", name.size());
        if (line.starts_with(name) && start != std::string::npos) {
            return line.substr(start, line.find_last_not_of(" \"") + 1 - start);
        }
    }
    return {};
}

}  // namespace

Properties describeMachine() {
    utsname system{};
    uname(&system);
    Properties properties{
        {machine::cpu, lookUp("/proc/cpuinfo", "model name")},
        {machine::cores, std::to_string(allowedCpus().size())},
        {machine::memoryBytes, std::to_string(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE))},
        {machine::kernel, fmt::format("{} {} {}", system.sysname, system.release, system.machine)},
        {machine::os, lookUp("/etc/os-release", "PRETTY_NAME")},
    };
    std::erase_if(properties, [](const auto& entry) { return entry.second.empty(); });
    return properties;
}

std::string cpuFeatures() {
    return lookUp("/proc/cpuinfo", "flags") + lookUp("/proc/cpuinfo", "Features");
}

std::vector<int> allowedCpus() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    std::vector<int> cpus;
    for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &allowed)) {
            cpus.push_back(cpu);
        }
    }
    return cpus;
}

}  // namespace jsongauge
