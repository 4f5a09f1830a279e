#pragma once

#include "core/analysis/report/report.h"

namespace jsongauge::findings {

// Each rule reads a report, knows no engine by name and no other rule, and says nothing unless its evidence is
// resolved.

using Findings = std::vector<Finding>;

/// One sentence on a ranked group. It names a winner only where Group::winner does.
std::string headlineOf(const Group& group, RunState state);

// Of one group, which they leave to the reader's context.
void addCloseCalls(const Group& group, Findings& findings);
void addFaithfulAlternative(const Group& group, Findings& findings);
void addDataChanges(const Group& group, Findings& findings);
void addCauses(const Group& group, Findings& findings);
void addCollectorPressure(const Group& group, Findings& findings);
void addDrift(const Group& group, Findings& findings);

// Of one group of a load run.
void addSmallWrites(const Group& group, Findings& findings);
void addCeiling(const Group& group, Findings& findings);
void addFlipUnderLoad(const Group& group, Findings& findings);
void addLoadDoubts(const Group& group, Findings& findings);

// Of the run as a whole.
void addDisturbances(const Report& report, Findings& findings);
void addTypeDifferences(const Report& report, Findings& findings);
void addFlips(const Report& report, Findings& findings);
void addRecommendations(const Report& report, Findings& findings);

}  // namespace jsongauge::findings
