#pragma once

#include "core/model/run.h"

namespace jsongauge {

// A variant such as "goccy@../x" keeps that name in its run, but it means another checkout in another folder.

/// Adds to the run's arrangement what each of its variants means in the current folder.
void noteRelativeVariants(Run& run);

/// The run's variants that mean something else in the current folder, each with the name that holds everywhere.
/// Throws InputError for one that is malformed.
Properties displacedVariants(const Run& run);

}  // namespace jsongauge
