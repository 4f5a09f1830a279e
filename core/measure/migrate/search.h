#pragma once

#include "core/measure/codec/cells.h"

namespace jsongauge {

struct FoundMigration {
    Migration migration;
    Remedies remedies;
};

/// Compares the two engines of `run` on its payloads and on inputs that their types allow, and tries the second's
/// remedies until none can be added with gain or dropped without loss. A change has the remedy without which it came
/// back. Throws InputError, Error or Cancelled.
FoundMigration findMigration(const Run& run, const CodecInputs& inputs, const Catalogue& catalogue, const Task& task);

}  // namespace jsongauge
