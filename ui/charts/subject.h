#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "core/analysis/report/report.h"

namespace jsongauge::ui {

struct Flame;

/// What charts show: one group of a run. Those that span several groups find the others in the report.
struct Subject {
    std::shared_ptr<const Report> report = std::make_shared<Report>();
    std::shared_ptr<const Group> group = std::make_shared<Group>();
    /// The user's choice for a sweep, in place of the plan's.
    std::optional<double> p99LimitNs;
    /// What the flame chart draws.
    std::shared_ptr<const Flame> flame;

    /// For a report and a group that outlive it.
    static Subject borrowing(const Report& report, const Group& group, std::optional<double> p99LimitNs = {}) {
        const std::shared_ptr<void> noOwner;
        return {{noOwner, &report}, {noOwner, &group}, p99LimitNs, nullptr};
    }

    /// The one that the group is part of, or null.
    const Sweep* sweep() const {
        const auto isOurs = [&](std::size_t index) { return report->groups[index].name == group->name; };
        const std::span<const Sweep> sweeps = report->sweeps();
        const auto found =
            std::ranges::find_if(sweeps, [&](const Sweep& each) { return std::ranges::any_of(each.groups, isOurs); });
        return found == sweeps.end() ? nullptr : &*found;
    }

    /// The one along that axis that the group is part of, or null.
    const Trend* trend(Trend::Axis axis) const {
        const auto isOurs = [&](std::size_t index) { return report->groups[index].name == group->name; };
        const auto found = std::ranges::find_if(report->trends(), [&](const Trend& each) {
            return each.axis == axis && std::ranges::any_of(each.groups, isOurs);
        });
        return found == report->trends().end() ? nullptr : &*found;
    }
};

}  // namespace jsongauge::ui
