#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/estimate.h"
#include "core/model/run.h"

namespace jsongauge {

struct StudyRow {
    /// The group, as in Cell::group.
    std::string group;
    /// Such as "goccy / go1.26-json", or "goccy / go1.26-json, allocations".
    std::string ratio;
    /// Both ends are equal for a single figure. Absent for what the study did not measure.
    std::optional<Interval> published;
    /// Absent where either side has no figure.
    std::optional<Estimate> measured;
};

/// A study's published ratios beside those of this run. For speed, above 1 means that the first is faster.
struct StudyComparison {
    std::string id;
    std::string title;
    std::string source;
    /// Includes which corpora were generated stand-ins.
    std::string note;
    std::vector<StudyRow> rows;
};

/// Nothing for a run that is no study.
std::optional<StudyComparison> compareWithStudy(const Run& run);

/// "2.05×", "1.50–2.30×" or a dash.
std::string formatPublished(const StudyRow& row);

}  // namespace jsongauge
