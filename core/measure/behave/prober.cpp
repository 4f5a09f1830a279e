#include "core/measure/behave/prober.h"

#include <fmt/core.h>

#include "core/measure/behave/judge.h"
#include "core/measure/verify/tape.h"
#include "core/system/memory_file.h"

namespace jsongauge {
namespace {

Cell cellOf(const Probe& probe, Io io) {
    Cell cell{.parameters = {{parameter::threads, "1"}}};
    cell.set(probe.info.op, probe.shape.empty() ? Model::Generic : Model::Typed, io);
    return cell;
}

/// Empty when the engine can run the probe.
std::string obstacle(const EngineInfo& engine, const Cell& cell) {
    if (!engine.available()) {
        return "unavailable: " + engine.unavailable;
    }
    const Capability* capability = findCapability(engine.capabilities, cell);
    if (capability == nullptr) {
        return fmt::format("it has no {} {}", cell[parameter::model], cell[parameter::op]);
    }
    if (cell.is(Model::Typed) && engine.compilesTypes) {
        return "its types are compiled for each file, and not for probes";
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

Prober::Prober(const Engine& engine, std::stop_token stop, Seconds replyTimeout)
    : engine_(engine), stop_(std::move(stop)), replyTimeout_(replyTimeout) {}

ProbeResult Prober::run(const Probe& probe, Io io) {
    throwIfStopped(stop_);
    if (std::string reason = obstacle(engine_.info, cellOf(probe, io)); !reason.empty()) {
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
    if (probe.info.op != Op::Decode || result.outcome == ProbeOutcome::Unsupported) {
        return result;
    }
    if (const std::string other = departureOf(run(probe, Io::Stream), result); !other.empty()) {
        result.reason += fmt::format("{}its stream decoder {}", result.reason.empty() ? "" : "; ", other);
    }
    return result;
}

ProbeResult Prober::attempt(const Probe& probe, Io io) {
    if (!process_) {
        process_.emplace(engine_.launch, replyTimeout_, stop_);
    }
    const MemoryFile input(probe.input);
    const MemoryFile documents(fmt::format("0 {}\n", probe.input.size()));
    const MemoryFile shape(probe.shape);
    const MemoryFile returned;
    try {
        process_->prepare(cellOf(probe, io),
                          {.text = input.path(), .documents = documents.path(), .shape = shape.path()});
        // The second operation frees the result of the first, which can crash too.
        process_->sample({2});
        if (isTooDeepToWalk(probe)) {
            // A crash in the neutral walk would not be the codec's.
            return {.reason = "the result is too deep to read back"};
        }
        process_->verify(probe.info.op == Op::Encode ? VerifyRequest{.output = returned.path()}
                                                     : VerifyRequest{.values = returned.path()});
    } catch (const EngineRefusal& refusal) {
        return {.outcome = ProbeOutcome::Rejected, .returned = displayable(refusal.what())};
    }
    return judgeReturned(probe, returned.read());
}

}  // namespace jsongauge
