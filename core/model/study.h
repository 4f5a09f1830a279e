#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/model/cell.h"
#include "core/model/estimate.h"
#include "core/model/load_plan.h"
#include "core/model/plan.h"
#include "core/model/run.h"

namespace jsongauge {

/// A generated corpus, or the stand-in for a `file` that the user may have.
struct StudyCorpus {
    std::string file;
    std::string sample;
    std::string size;
    bool inQuickRun = true;
};

/// One series over another, within the groups that `where` selects.
struct PublishedRatio {
    Properties where;
    /// Otherwise it applies to the last such group, which is the largest.
    bool forEachGroup = false;
    std::string of;
    std::string to;
    /// A time is turned round, so that above 1 is faster.
    std::string metric;
    /// Both ends are equal for a single figure. Absent for what the study did not measure.
    std::optional<Interval> published;
};

using StudyPlan = std::variant<CodecPlan, LoadPlan>;

/// A published comparison that can be repeated here, as resources/presets/studies.json describes it.
struct Study {
    std::string id;
    std::string title;
    std::string source;
    /// What a reader must know to compare its figures with ours.
    std::string note;
    StudyPlan plan;
    /// Under three minutes.
    StudyPlan quickPlan;
    /// Whether its cells run on as many threads as there are cores.
    bool onAllCores = false;
    std::vector<StudyCorpus> corpora;
    std::vector<PublishedRatio> ratios;
};

const std::vector<Study>& studies();

/// Throws InputError.
const Study& studyNamed(std::string_view id);

/// The study that a plan belongs to, or null.
const Study* studyOfPlan(const Plan& plan);

}  // namespace jsongauge
