#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// What the user knows of their real service.
struct ServiceFacts {
    std::optional<double> requestsPerS;
    std::optional<Profile> profile;
};

/// What a switch from today's codec to the pick would save that service.
struct Worth {
    // With its rate.
    std::optional<Estimate> coresSaved;
    std::optional<double> coresToday;
    // With its profile, as shares of all its CPU time.
    std::optional<Estimate> jsonShare;
    std::optional<Estimate> cpuSaved;
    std::vector<std::string> sentences;
};

/// Whether the report has a decision, or compares two servers whose CPU time is known.
bool hasWorth(const Report& report);

/// Throws InputError unless it `hasWorth`.
Worth worthOf(const Report& report, const ServiceFacts& service);

}  // namespace jsongauge
