#pragma once

#include <span>

#include "core/analysis/report/decision/answer.h"
#include "core/model/migration.h"

namespace jsongauge {

/// A migration with its figures.
struct Switch : Migration {
    /// As in Cell::series. Without any remedy, `remedied` is `to`.
    std::string from;
    std::string to;
    std::string remedied;
    /// Of the total time. Absent unless that engine has a figure for all the work.
    std::optional<Estimate> speedup;
    std::optional<Estimate> remediedSpeedup;
    /// The calls of the remedied engine, to copy.
    std::string call;

    /// The changes of each cause and remedy, which lie together.
    std::vector<std::span<const Change>> byCause() const;
};

/// `report` has its groups.
Switch switchOf(const Report& report, const Migration& migration);

Answer answerOf(const Report& report, const Switch& planned);

}  // namespace jsongauge
