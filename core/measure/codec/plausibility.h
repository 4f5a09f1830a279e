#pragma once

#include "core/engines/engine_process.h"

namespace jsongauge {

// What catches an engine that is wrong by accident. Each check throws an EngineFailure with Verdict::Implausible.

/// Holds a sample, in which the engine ran without a pause, against the host's clocks. Where other programs could
/// explain a gap, it takes longer samples to tell. Those leave the engine with a newer result.
void holdAgainstHost(EngineProcess& engine, const SampleReply& reply);

/// Less than any codec needs for one operation of `cell` on one thread of this machine.
Seconds leastOperationTime(const CorpusInfo& corpus, const Cell& cell, bool mayLeaveValuesOut);

/// `operation` is what one thread took for one.
void holdAgainstLeast(Seconds operation, Seconds least);

/// Whether an operation that stood alone casts doubt on a loop that takes `operation` each time round.
bool isFarLongerThan(Seconds single, Seconds operation);

/// Takes single operations until one is not far longer, and returns the quickest. If a loop has become as slow as
/// they are, the machine is only busy, and it returns `operation`.
Seconds holdAgainstSingleOperations(EngineProcess& engine, Seconds operation, Seconds least);

}  // namespace jsongauge
