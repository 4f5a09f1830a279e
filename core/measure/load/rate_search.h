#pragma once

#include <functional>
#include <vector>

#include "core/engines/task.h"
#include "core/measure/load/setup.h"

namespace jsongauge {

/// The rates to sweep for a server that answers `capacity` requests a second at most: some below and one above the
/// highest at which it `holds`. They lie 12% apart, and are the same for every server.
std::vector<double> ratesAround(double capacity, const std::function<bool(double rate)>& holds);

/// Those of all the servers of a closed loop's `setup`, by short trials against its p99 limit.
/// Throws InputError when no server gives a good reply, or Cancelled.
std::vector<double> findRates(const LoadSetup& setup, const Catalogue& catalogue, const Task& task);

}  // namespace jsongauge
