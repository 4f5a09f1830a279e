#pragma once

#include <optional>
#include <string>

#include "core/measure/verify/tape.h"

namespace jsongauge {

/// What one codec has at some place. There is no node where it leaves a member out.
struct Side {
    const Tape& tape;
    std::optional<Tape::Node> node;

    bool is(Tape::Kind kind) const { return node && tape.kind(*node) == kind; }
    bool isEmpty(Tape::Kind container) const { return is(container) && tape.after(*node) == *node + 1; }
};

/// An empty value, or a struct or a time that was never set.
bool isZeroValue(const Side& side);

/// The convention on which Go's codecs are known to disagree and that explains two unequal values, or nothing.
std::string conventionBehind(const Side& first, const Side& second);

}  // namespace jsongauge
