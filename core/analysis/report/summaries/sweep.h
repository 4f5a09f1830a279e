#pragma once

#include <optional>
#include <string>
#include <vector>

namespace jsongauge {

struct Group;

struct SweepPoint {
    /// An index into Report::groups.
    std::size_t group = 0;
    /// The swept setting, such as "64 connections" or "2,000 req/s".
    std::string setting;
    /// Absent in a closed loop.
    std::optional<double> offeredRate;
    double requestsPerS = 0;
    /// Over all rounds; absent under 500 requests.
    std::optional<double> p99Ns;
    /// Whether every reply was good and, in an open loop, the rate was kept up.
    bool sustained = false;
};

struct SweepCurve {
    /// As in Cell::series.
    std::string series;
    /// By rising connections or rate.
    std::vector<SweepPoint> points;

    /// The sustained point with the most requests a second and a p99 under the limit, or null.
    const SweepPoint* bestUnder(double p99LimitNs) const;
};

/// Groups of a load run that differ only in their rate, or else only in their connections.
struct Sweep {
    /// Such as "notes-read · net/http".
    std::string name;
    /// Indices into Report::groups.
    std::vector<std::size_t> groups;
    std::vector<SweepCurve> curves;
    /// As planned.
    double p99LimitNs = 0;
};

std::vector<Sweep> sweepsOf(const std::vector<Group>& groups);

/// One sentence that names each curve's highest rate under the limit.
std::string describeSweep(const Sweep& sweep, double p99LimitNs);

}  // namespace jsongauge
