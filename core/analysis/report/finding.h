#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/profile.h"

namespace jsongauge {

/// Where a reader can check a finding.
struct FindingLink {
    enum class View {
        /// The run as a whole, such as its conditions.
        Run,
        /// The chart named by `chart`, with `series` selected.
        Chart,
        /// The figures and verdict of `series`.
        Details,
        /// The CPU profile of `series`.
        Profile,
        /// The profile of `series` against that of `against`.
        ProfileDifference,
    };

    View view = View::Run;
    /// As in Cell::group. Empty for View::Run.
    std::string group;
    /// As in Cell::series, or empty.
    std::string series;
    std::string against;
    /// As `export --chart` names it.
    std::string chart;
    /// What to pick out in a profile.
    std::optional<CpuCategory> category;
    std::string function;

    bool operator==(const FindingLink&) const = default;
};

/// One sentence about a run.
struct Finding {
    /// In order of rank: what a reader needs first.
    enum class Kind { Answer, Doubt, DataChange, Writes, Flip, Cause, Ceiling, Collector, Close, Note, Recommendation };

    Kind kind = Kind::Note;
    std::string text;
    FindingLink link;
    /// For an answer's card, where `text` goes into more detail than fits there. Otherwise empty.
    std::string gist;

    bool operator==(const Finding&) const = default;
};

inline std::vector<std::string> sentencesOf(const std::vector<Finding>& findings) {
    std::vector<std::string> sentences;
    sentences.reserve(findings.size());
    for (const Finding& finding : findings) {
        sentences.push_back(finding.text);
    }
    return sentences;
}

}  // namespace jsongauge
