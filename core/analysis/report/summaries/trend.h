#pragma once

#include <string>
#include <vector>

#include "core/model/estimate.h"

namespace jsongauge {

struct Group;

struct TrendPoint {
    /// An index into Report::groups.
    std::size_t group = 0;
    /// Threads, or the corpus's bytes.
    double x = 0;
    Estimate mbPerS;
};

struct TrendCurve {
    /// As in Cell::series.
    std::string series;
    /// By rising x.
    std::vector<TrendPoint> points;
};

/// Groups of a codec run that differ only in their threads, or only in the size of one scaled corpus.
struct Trend {
    enum class Axis { Threads, Bytes };

    Axis axis = Axis::Threads;
    /// What the groups share, such as "records · decode · typed · buffer".
    std::string name;
    /// Indices into Report::groups, by rising x.
    std::vector<std::size_t> groups;
    std::vector<TrendCurve> curves;
};

std::vector<Trend> trendsOf(const std::vector<Group>& groups);

}  // namespace jsongauge
