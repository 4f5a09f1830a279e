#pragma once

#include <map>

#include "core/measure/codec/schedule.h"
#include "core/model/plan.h"
#include "core/model/progress.h"

namespace jsongauge {

/// What a cell's steps take for each byte of its corpus.
struct Costs {
    Seconds operation{0};
    /// Before the first operation: for an encoder, decoding its values.
    Seconds prepare{0};
    Seconds check{0};
    /// What its first check takes beyond that, to compare values that it has changed.
    Seconds comparison{0};
    bool collects = false;
};

/// By the cell's index. A cell that has none gets a guess from its language.
using KnownCosts = std::map<std::size_t, Costs>;

struct Budget {
    Timetable timetable;
    Forecast forecast;
};

/// How the planned run will spend its time. It ends sooner where the answer is sharp sooner.
Budget planBudget(const Run& run, const CodecPlan& plan, const KnownCosts& known = {});

}  // namespace jsongauge
