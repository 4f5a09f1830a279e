#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report/report.h"
#include "core/model/json/values.h"

namespace jsongauge {

struct FunctionListing {
    /// How many functions: those with the most samples of their own, or with `match` the most cumulative ones.
    std::size_t count = 20;
    /// As for NameQuery.
    std::string match;
    std::optional<CpuCategory> category;
    /// Of the text. The JSON has both.
    bool perOperation = false;
};

// The results must all have a profile.

/// A pair of columns for each result, in as many tables as a terminal's width needs.
std::string functionsText(const std::vector<const Result*>& results, const FunctionListing& listing);

Json functionsJson(const Result& result, const FunctionListing& listing);

}  // namespace jsongauge
