#include "core/analysis/report/conditions.h"

#include <fmt/core.h>

#include "core/analysis/report/units.h"
#include "core/model/run.h"

namespace jsongauge {
namespace {

using Level = Condition::Level;

constexpr double disturbingSteal = 0.03;
constexpr double disturbingThrottle = 0.01;
/// As a share of the machine's cores.
constexpr double disturbingLoad = 0.25;
constexpr double noteworthyLoad = 0.08;

Condition governorOf(const Properties& machine) {
    const std::string& governor = valueOf(machine, condition::governor);
    return {.key = condition::governor,
            .title = "governor",
            .value = governor,
            .level = governor == "performance" ? Level::Fine : Level::Noteworthy,
            .effect = "the clock follows the load",
            .advice = "Choose the performance governor or power profile."};
}

Condition turboOf(const Properties& machine) {
    const std::string& turbo = valueOf(machine, condition::turbo);
    return {.key = condition::turbo,
            .title = "turbo",
            .value = turbo,
            .level = turbo == "on" ? Level::Noteworthy : Level::Fine,
            .effect = "the clock follows the temperature",
            .advice = "Turn it off if small differences stay unresolved."};
}

Condition powerOf(const Properties& machine) {
    const std::string& power = valueOf(machine, condition::power);
    return {.key = condition::power,
            .title = "power",
            .value = power,
            .level = power == "battery" ? Level::Disturbing : Level::Fine,
            .effect = "it ran on its battery",
            .advice = "Plug it in."};
}

Condition stealOf(const Properties& machine) {
    const std::optional<double> steal = numberOf(machine, condition::steal);
    return {.key = condition::steal,
            .title = "steal time",
            .value = steal ? fmt::format("{:.1f}%", *steal * 100) : "",
            .level = steal >= disturbingSteal ? Level::Disturbing : Level::Fine,
            .effect = fmt::format("its hypervisor took {} of the CPU time", formatPercent(steal.value_or(0))),
            .advice = "Use a machine with cores of its own."};
}

Condition otherLoadOf(const Properties& machine) {
    const std::optional<double> load = numberOf(machine, condition::otherLoad);
    const double cores = numberOf(machine, machine::cores).value_or(1);
    const double share = load.value_or(0) / cores;
    const std::string amount = fmt::format("{:.2f} of {:.0f} cores", load.value_or(0), cores);
    return {.key = condition::otherLoad,
            .title = "other load",
            .value = load ? amount : "",
            .level = share >= disturbingLoad   ? Level::Disturbing
                     : share >= noteworthyLoad ? Level::Noteworthy
                                               : Level::Fine,
            .effect = "other programs used " + amount,
            .advice = "Close or pause them."};
}

Condition quotaOf(const Properties& machine) {
    const std::optional<double> quota = numberOf(machine, condition::quota);
    const double throttled = numberOf(machine, condition::throttled).value_or(0);
    Condition found{.key = condition::quota,
                    .title = "CPU quota",
                    .value = quota ? formatAverage(*quota) + " cores" : valueOf(machine, condition::quota),
                    .level = quota && quota < numberOf(machine, machine::cores) ? Level::Noteworthy : Level::Fine,
                    .effect = "a CPU quota can pause a sample",
                    .advice = "Raise the container's CPU limit."};
    if (throttled >= disturbingThrottle) {
        found.level = Level::Disturbing;
        found.effect = fmt::format("a CPU quota paused it for {} of the time", formatPercent(throttled));
    }
    return found;
}

}  // namespace

std::vector<Condition> conditionsOf(const Properties& machine) {
    std::vector<Condition> conditions;
    for (const auto read : {governorOf, turboOf, powerOf, stealOf, otherLoadOf, quotaOf}) {
        Condition& each = conditions.emplace_back(read(machine));
        each.level = each.value.empty() ? Level::Unknown : each.level;
        if (each.level < Level::Noteworthy) {
            each.effect.clear();
            each.advice.clear();
        }
    }
    return conditions;
}

const char* nameOf(Condition::Level level) {
    constexpr std::array names{"unknown", "fine", "noteworthy", "disturbing"};
    return names.at(static_cast<std::size_t>(level));
}

}  // namespace jsongauge
