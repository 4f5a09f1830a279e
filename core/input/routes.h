#pragma once

#include <stop_token>
#include <vector>

#include "core/input/corpus.h"

namespace jsongauge {

/// Of one HAR file. Each costs a question its own rounds, and a load test its own histograms.
inline constexpr std::size_t mostRoutes = 12;

/// Puts the routes of each HAR file in its place, the most requested first: one corpus for what a route was sent, and
/// one for its replies. A file without a usable request stays whole. Throws Cancelled.
std::vector<Corpus> byRoute(std::vector<Corpus> corpora, const std::stop_token& stop = {});

/// A body is one document, so a stream of them becomes an array.
std::string asOneDocument(const Corpus& corpus);

}  // namespace jsongauge
