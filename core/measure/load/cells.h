#pragma once

#include "core/measure/load/setup.h"

namespace jsongauge {

/// Gives the run its title, engines and cells. A group has one HTTP stack and one kind of traffic.
/// Throws InputError.
void addLoadCells(LoadSetup& setup, const Catalogue& catalogue);

}  // namespace jsongauge
