#include "core/behave/prober.h"

#include <fmt/core.h>

#include "core/behave/judge.h"
#include "core/corpus/refusal.h"
#include "core/system/memory_file.h"
#include "core/verify/tape.h"

namespace jsongauge {
namespace {

const char* modelOf(const Probe& probe) {
    return probe.shape.empty() ? "generic" : "typed";
}

/// Empty when the engine can run the probe.
std::string obstacle(const EngineInfo& engine, const Probe& probe, const char* io) {
    if (!engine.available()) {
        return "unavailable: " + engine.unavailable;
    }
    const Capability* capability = engine.capability(probe.info.op, modelOf(probe), io);
    if (capability == nullptr) {
        return fmt::format("it has no {} {}", modelOf(probe), probe.info.op);
    }
    return capability->types.empty() ? "" : "its typed cells are compiled for the built-in types only";
}

bool isTooDeepToWalk(const Probe& probe) {
    const Tape tape(probe.input);
    return tape.fault() && tape.fault()->kind == SyntaxFault::Kind::TooDeep;
}

/// Completes "its stream decoder …". Empty where that does as `buffer` did.
std::string departureOf(const ProbeResult& stream, const ProbeResult& buffer) {
    switch (stream.outcome) {
        case ProbeOutcome::Unsupported:
            return "";
        case ProbeOutcome::Crashed:
            return buffer.outcome == stream.outcome ? "" : "crashes: " + stream.returned;
        case ProbeOutcome::Rejected:
            return buffer.returned == stream.returned ? "" : "says: " + stream.returned;
        default:
            return buffer.outcome == stream.outcome && buffer.fingerprint == stream.fingerprint
                       ? ""
                       : "accepts it" + (stream.returned.empty() ? "" : " as " + stream.returned);
    }
}

}  // namespace

Prober::Prober(const Engine& engine, std::stop_token stop, Seconds patience)
    : engine_(engine), stop_(std::move(stop)), patience_(patience) {}

ProbeResult Prober::run(const Probe& probe, const char* io) {
    throwIfStopped(stop_);
    if (std::string reason = obstacle(engine_.info, probe, io); !reason.empty()) {
        return {.outcome = ProbeOutcome::Unsupported, .reason = std::move(reason)};
    }
    const bool isReused = process_.has_value();
    try {
        return attempt(probe, io);
    } catch (const EngineFailure& failure) {
        process_.reset();
        const bool hangs = failure.outcome().verdict == Verdict::TimedOut;
        if (!isReused || hangs) {
            return {.outcome = ProbeOutcome::Crashed,
                    .returned = displayable(failure.what()),
                    .reason = hangs ? "it hangs" : ""};
        }
        // An earlier probe may have done the damage, so only a fresh process can blame this one.
        ProbeResult again = run(probe, io);
        if (again.outcome != ProbeOutcome::Crashed) {
            again.reason += fmt::format("{}a first try, in a process that had run other probes, ended: {}",
                                        again.reason.empty() ? "" : "; ", displayable(failure.what()));
        }
        return again;
    }
}

ProbeResult Prober::runWithStream(const Probe& probe) {
    ProbeResult result = run(probe);
    if (probe.info.op != "decode" || result.outcome == ProbeOutcome::Unsupported) {
        return result;
    }
    if (const std::string other = departureOf(run(probe, "stream"), result); !other.empty()) {
        result.reason += fmt::format("{}its stream decoder {}", result.reason.empty() ? "" : "; ", other);
    }
    return result;
}

ProbeResult Prober::attempt(const Probe& probe, const char* io) {
    if (!process_) {
        process_.emplace(engine_.launch, patience_, stop_);
    }
    const Cell cell{.parameters = {{parameter::op, probe.info.op},
                                   {parameter::model, modelOf(probe)},
                                   {parameter::io, io},
                                   {parameter::threads, "1"}}};
    const MemoryFile input(probe.input);
    const MemoryFile documents(fmt::format("0 {}\n", probe.input.size()));
    const MemoryFile shape(probe.shape);
    const MemoryFile returned;
    try {
        process_->prepare(cell, {.text = input.path(), .documents = documents.path(), .shape = shape.path()});
        // The second operation frees the result of the first, which can crash too.
        process_->sample({2});
        if (isTooDeepToWalk(probe)) {
            // A crash in the neutral walk would not be the codec's.
            return {.reason = "the result is too deep to read back"};
        }
        process_->verify(probe.info.op == "encode" ? VerifyRequest{.output = returned.path()}
                                                   : VerifyRequest{.values = returned.path()});
    } catch (const EngineRefusal& refusal) {
        return {.outcome = ProbeOutcome::Rejected, .returned = displayable(refusal.what())};
    }
    return judgeReturned(probe, returned.read());
}

}  // namespace jsongauge
