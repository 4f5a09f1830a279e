#include "core/measure/engine_check.h"

#include <fmt/format.h>

#include <numeric>

#include "core/engines/toolchains/go_types.h"
#include "core/input/load.h"
#include "core/measure/codec/plausibility.h"
#include "core/measure/lineup.h"
#include "core/measure/load/engine_server.h"
#include "core/measure/measurement.h"
#include "core/measure/verify/text_digest.h"
#include "core/model/json/values.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;
using Status = CheckStep::Status;

/// Several documents, with what a first engine tends to get wrong: offsets in bytes, escapes and kinds of number.
constexpr const char* awkwardCorpus = R"({"name": "Zoë 𝄞", "escapes": "\"\\\n\u0001", "empty": [{}, [], ""]}
[0, -7, 2.5, 1e21, true, false, null]
{"nested": {"list": [[1], {"a/b": "c"}]}}
)";

/// What a step that has not failed has to say.
struct StepResult {
    Status status = Status::Passed;
    std::string detail;
};

Cell cellOf(const Capability& capability, int threads = 1) {
    Cell cell{.label = fmt::format("{} {} {}", nameOf(capability.model), nameOf(capability.io), nameOf(capability.op)),
              .parameters = {{parameter::threads, std::to_string(threads)}}};
    cell.set(capability.op, capability.model, capability.io);
    return cell;
}

StepResult stepResultOf(const Outcome& outcome) {
    if (!allowsFigure(outcome.verdict)) {
        throw Error("its result is wrong: " + outcome.reason.text());
    }
    return {.detail = outcome.reason.text()};
}

class Checker {
public:
    Checker(Engine engine, std::function<void(const CheckStep&)> report, std::stop_token stop)
        : engine_(std::move(engine)), report_(std::move(report)), stop_(std::move(stop)) {}

    void checkAll() {
        if (!step("hello", [&] { return checkHello(); })) {
            return;
        }
        step("an unknown request", [&] { return checkUnknown(); });
        step("the end of input", [&] { return checkEnd(); });
        std::optional<Cell> working;
        for (const Capability& capability : engine_.info.capabilities) {
            const Cell cell = cellOf(capability);
            if (step(cell.label, [&] { return checkCell(capability); }) && !working) {
                working = cell;
            }
        }
        if (working) {
            step("elapsed_ns", [&] { return checkClock(*working); });
            step("each_ns", [&] { return checkLatencies(*working, EachBy::Wall); });
            step("each_cpu_ns", [&] { return checkLatencies(*working, EachBy::Cpu); });
            step("digest", [&] { return checkDigest(*working); });
            step("memory", [&] { return checkMemory(*working); });
            step("profile", [&] { return checkProfile(*working); });
        }
        for (const Capability& capability : engine_.info.served) {
            step("serving " + cellOf(capability).label, [&] { return checkServer(capability); });
        }
    }

private:
    bool step(const std::string& name, const std::function<StepResult()>& check) {
        StepResult result;
        try {
            result = check();
        } catch (const Cancelled&) {
            throw;
        } catch (const EngineRefusal& refusal) {
            result = {Status::Failed, fmt::format("it answered with an error: {}", refusal.what())};
        } catch (const Error& error) {
            result = {Status::Failed, error.what()};
        }
        process_.reset();
        report_({name, result.status, result.detail});
        return result.status != Status::Failed;
    }

    EngineProcess& start() { return start(engine_.launch); }
    EngineProcess& start(const Launch& launch) { return process_.emplace(launch, generic_.replyTimeout(), stop_); }
    Verifier& verifierOf(const Cell& cell) { return cell.is(Model::Typed) ? typed_ : generic_; }

    EngineProcess& startPrepared(const Cell& cell) {
        // One that has no types of its own gets those of the sample.
        if (cell.is(Model::Typed) && engine_.toolchain->compilesTypes() && engine_.typedLaunches.empty() &&
            findCapability(engine_.info.capabilities, cell)->types.empty()) {
            engine_.typedLaunches[cell[parameter::corpus]] = engine_.toolchain->builtWith(
                engine_.toolchain->declare(inferShape(records_, stop_).type), engine_, {.stop = stop_});
        }
        start(engine_.launchFor(cell)).prepare(cell, verifierOf(cell).paths());
        return *process_;
    }

    StepResult checkHello() {
        try {
            EngineInfo info = start().hello();
            info.id = engine_.info.id;
            engine_.info = std::move(info);
        } catch (const EngineFailure& failure) {
            if (failure.outcome().verdict != Verdict::TimedOut) {
                throw;
            }
            throw Error(
                fmt::format("{}. Requests and replies are lines on the descriptor in JSONGAUGE_FD, not on "
                            "standard input and output; flush each reply",
                            failure.what()));
        }
        if (!engine_.info.unknownCells.empty()) {
            throw Error(engine_.info.unknownCells.front());
        }
        if (engine_.info.capabilities.empty() && engine_.info.served.empty()) {
            throw Error(R"(its "cells" are empty, so there is nothing to measure)");
        }
        return {.detail = "version " + engine_.info.version};
    }

    StepResult checkUnknown() {
        try {
            start().send({{"type", "from_a_later_version"}});
        } catch (const EngineRefusal&) {
            process_->send({{"type", "hello"}, {"protocol", 1}, {"from_a_later_version", true}});
            return {};
        }
        throw Error(R"(it accepted a type that does not exist; answer {"type": "error", "message": "…"})");
    }

    StepResult checkEnd() {
        start().hello();
        if (const std::string ending = process_->endInput(); !ending.starts_with("exited")) {
            throw Error("it must exit when its input ends, but it " + ending);
        }
        return {};
    }

    StepResult checkCell(const Capability& capability) {
        if (!capability.types.empty() && std::ranges::count(capability.types, records_.info.sampleName()) == 0) {
            return {Status::Absent, "not checked: it has no type for sample:records"};
        }
        Outcome outcome;
        for (int threads = 1; threads <= (capability.parallel ? 2 : 1); ++threads) {
            const Cell cell = cellOf(capability, threads);
            // The second sample shows an engine that adds to its results in place of replacing them.
            startPrepared(cell).sample({threads});
            process_->sample({2 * threads});
            outcome = Outcome(worse(outcome, verifierOf(cell).check(*process_, cell)));
        }
        return stepResultOf(outcome);
    }

    /// Compares the engine's clock with ours, over a sample that is long enough for the pipe not to count.
    StepResult checkClock(const Cell& cell) {
        constexpr std::int64_t mostIterations = 1 << 28;
        EngineProcess& engine = startPrepared(cell);
        const Seconds least = leastOperationTime(verifierOf(cell).corpus(), cell, false);
        for (std::int64_t iterations = 1; iterations <= mostIterations; iterations *= 4) {
            const SampleReply reply = engine.sample({iterations}, 1s);
            holdAgainstHost(engine, reply);
            if (const Seconds claimed(reply.elapsedNs / 1e9); claimed > 20ms) {
                holdAgainstLeast(claimed / iterations, least);
                holdAgainstSingleOperations(engine, claimed / iterations, least);
                return {};
            }
        }
        throw Error(fmt::format(R"({} operations took no time; run as many as "iterations" says)", mostIterations));
    }

    StepResult checkLatencies(const Cell& cell, EachBy clock) {
        const SampleReply reply = startPrepared(cell).sample({20, clock});
        if (reply.eachNs.empty()) {
            return {Status::Absent,
                    clock == EachBy::Wall ? "its latency will be a dash" : "its latency will take a pass of its own"};
        }
        if (const double sum = std::accumulate(reply.eachNs.begin(), reply.eachNs.end(), 0.0);
            sum > reply.elapsedNs * 1.1) {
            throw Error(
                fmt::format("the durations add up to {:.0f} ns, but elapsed_ns is {:.0f}", sum, reply.elapsedNs));
        }
        return {};
    }

    StepResult checkDigest(const Cell& cell) {
        startPrepared(cell).sample({1});
        const MemoryFile values;
        const std::optional<std::string> digest = process_->verify({.values = values.path()}).digest;
        if (!digest) {
            return {Status::Absent, "every process will write its values out, which takes longer"};
        }
        if (const auto expected = digestOfText(values.read()); digest != expected) {
            throw Error(fmt::format("it gave {}, but its values have {}", *digest, expected.value_or("none")));
        }
        return {};
    }

    StepResult checkMemory(const Cell& cell) {
        StepResult absent{Status::Absent, "its memory will be a dash"};
        startPrepared(cell);
        try {
            if (process_->memory(1, 2, {}).empty()) {
                return absent;
            }
        } catch (const EngineRefusal&) {
            return absent;
        }
        return stepResultOf(verifierOf(cell).check(*process_, cell));
    }

    StepResult checkProfile(const Cell& cell) {
        startPrepared(cell).sample({1});
        try {
            if (!process_->profile(50ms)) {
                return {Status::Absent, "its CPU share will be a dash"};
            }
        } catch (const EngineRefusal& refusal) {
            throw Error(fmt::format(R"(an error fails the cell ({}); without a profiler, answer {{"type": "profile"}})",
                                    refusal.what()));
        }
        return stepResultOf(verifierOf(cell).check(*process_, cell));
    }

    StepResult checkServer(const Capability& capability) {
        const Workload notes = capability.op == Op::Encode ? Workload::NotesRead : Workload::NotesWrite;
        const bool generic = capability.model == Model::Generic;
        const LoadPlan plan{.workload = generic ? Workload::Corpus : notes,
                            .engines = {engine_.info.id},
                            .ops = {capability.op},
                            .ios = {capability.io}};
        const LoadSetup setup =
            planLoadRun(plan, generic ? std::vector{records_} : std::vector<Corpus>(), Catalogue::of({engine_}));
        Verifier verifier(*setup.payload);
        EngineServer server(setup, setup.run.cells.front().cell, engine_.launch, verifier, stop_);
        return stepResultOf(server.checkBeforeTiming());
    }

    Engine engine_;
    std::function<void(const CheckStep&)> report_;
    std::stop_token stop_;
    Corpus records_ = loadCorpus("sample:records");
    Verifier generic_{corpusFromBytes("check", awkwardCorpus)};
    Verifier typed_{records_, inferShape(records_, stop_).json};
    std::optional<EngineProcess> process_;
};

}  // namespace

const char* nameOf(CheckStep::Status status) {
    return status == Status::Passed ? "ok" : status == Status::Absent ? "absent" : "failed";
}

void checkProtocol(const Engine& engine, const std::function<void(const CheckStep&)>& report,
                   const std::stop_token& stop) {
    if (engine.launch.command.empty()) {
        report({"start", Status::Failed, engine.info.unavailable});
        return;
    }
    Checker(engine, report, stop).checkAll();
}

}  // namespace jsongauge
