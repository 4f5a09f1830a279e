#pragma once

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/report.h"
#include "core/analysis/report/words.h"

namespace jsongauge::findings {

// What the rules share: how they ask about results, and how they name them.

/// A lead of this size that is still unresolved is down to noise, not to closeness.
inline constexpr double clearGap = 1.15;

/// The checks of its input that it leaves out, such as "no UTF-8 validation".
std::vector<std::string> skippedValidation(const Result& result);
/// The results that have a figure, the fastest first.
std::vector<const Result*> rankedOf(const Group& group);
/// Null unless that series has a figure there.
const Result* measuredIn(const Group& group, const std::string& series);

/// Any two results of a group, since its error rate covers every pair. Nothing where no call may rest on them.
std::optional<Comparison> compare(const Group& group, const Result& subject, const Result& reference);
bool isFaster(const std::optional<Comparison>& comparison);
/// Some of a profile's samples as a fraction, always with an interval.
Estimate shareOf(std::int64_t samples, const CpuShare& whole);

/// The series with what qualifies its figure: "rapidjson (changes values)".
std::string qualifiedName(const Result& result);
/// "decoding twitter.json".
std::string workOf(const Group& group);
/// "412 MB/s".
std::string speedOf(const Group& group, const Result& result);

FindingLink chartLink(const Group& group, const std::string& series, const char* chart = "all");
FindingLink detailsLink(const Group& group, const Result& result);
FindingLink profileLink(const Group& group, const Result& result, CpuCategory category);

}  // namespace jsongauge::findings
