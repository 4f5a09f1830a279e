#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/estimate.h"
#include "core/model/names.h"

namespace jsongauge {

struct Report;

/// Codecs this close are tied: linking the same code in another order moves a figure as far.
inline constexpr double tieWithin = 1.05;

/// Why an engine is not the pick. The gravest come first, and those up to `ChangesOutput` rule it out at any speed.
enum class Cause {
    Failed,
    Unsupported,
    Caveat,
    ChangesData,
    SkipsChecks,
    ChangesOutput,
    SmallGain,
    Dependency,
    Slower
};

constexpr auto namesOf(Cause) {
    return std::array{"failed",         "unsupported", "caveat",     "changes-data", "skips-checks",
                      "changes-output", "small-gain",  "dependency", "slower"};
}

/// One engine over all the work of a decision.
struct Candidate {
    /// As in Cell::series.
    std::string series;
    /// Of the weighted total time, over Decision::current. Absent unless it has a figure for all the work.
    std::optional<Estimate> speedup;
    /// Absent for the pick.
    std::optional<Cause> cause;
    /// What it does that the current codec does not, such as "unsorted keys", or why it has no figure.
    std::string detail;
    /// Whether it is within `tieWithin` of the pick.
    bool tied = false;

    bool isRuledOut() const { return cause && *cause <= Cause::ChangesOutput; }
};

/// An engine that more rounds could make the pick.
struct Doubt {
    std::string series;
    /// Its speed-up over the pick. It has no interval while the rounds are too few.
    Estimate speedup;
    /// About how many more would tell.
    int rounds = 0;
};

/// Which codec of one language to use in place of the current one.
struct Decision {
    std::string language;
    /// Each is a candidate's series. To stay is to pick the current one.
    std::string current;
    std::string pick;
    /// The fastest standard library that keeps the values, where the pick is an outside one. It may be empty.
    std::string withoutDependency;
    /// The fastest first, then those without a figure.
    std::vector<Candidate> candidates;
    /// Indices into Report::groups, and the weight of each.
    std::vector<std::pair<std::size_t, double>> work;
    /// The one that needs the most rounds comes first. Empty once the decision is settled.
    std::vector<Doubt> doubts;

    const Candidate& candidate(const std::string& series) const;
    const Estimate& gain() const { return *candidate(pick).speedup; }
    /// Whether it lost although it is no slower than the pick, or without a figure.
    bool isPassedOver(const Candidate& each) const {
        return each.cause && (each.tied || !each.speedup || each.speedup->median > gain().median);
    }
};

/// Nothing while no engine of the language has a figure for all the work.
std::optional<Decision> decide(const Report& report, const std::string& language);

/// That of the baseline's language.
std::optional<Decision> decide(const Report& report);

}  // namespace jsongauge
