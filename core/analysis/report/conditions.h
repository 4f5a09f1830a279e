#pragma once

#include <string>
#include <vector>

#include "core/model/cell.h"
#include "core/model/conditions.h"

namespace jsongauge {

/// One thing about a machine that can disturb a measurement.
struct Condition {
    enum class Level {
        Unknown,
        Fine,
        /// It widens intervals, and is common enough not to be held against a run.
        Noteworthy,
        Disturbing,
    };

    /// One of jsongauge::condition.
    std::string key;
    std::string title;
    std::string value;
    Level level = Level::Unknown;
    /// A clause on what it does, and a sentence on what helps. Empty unless it is at least noteworthy.
    std::string effect;
    std::string advice;
};

/// Always the same list, from what Run::machine holds.
std::vector<Condition> conditionsOf(const Properties& machine);

const char* nameOf(Condition::Level level);

}  // namespace jsongauge
