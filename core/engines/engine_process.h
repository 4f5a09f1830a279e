#pragma once

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/input/shape/type.h"
#include "core/model/error.h"
#include "core/model/run.h"
#include "core/system/child_process.h"
#include "core/system/memory_guard.h"

namespace jsongauge {

/// An engine failed, crashed or timed out. That ends its cell, and nothing else.
class EngineFailure : public Error {
public:
    EngineFailure(Verdict verdict, const Remark& reason) : Error(reason.text()), outcome_{verdict, reason} {}
    const Outcome& outcome() const { return outcome_; }

private:
    Outcome outcome_;
};

struct CorpusPaths {
    std::filesystem::path text;
    std::filesystem::path documents;
    /// For typed cells: the shape file, and the built-in sample's name if it is one.
    std::filesystem::path shape;
    std::string type;
};

/// One route of a mix, for a server.
struct ServedRoute {
    std::string method;
    std::string path;
    std::optional<CorpusPaths> body;
    std::optional<CorpusPaths> reply;
};

/// Where a server listens. Port 0 is any free one.
struct Endpoint {
    std::string address = "127.0.0.1";
    std::uint16_t port = 0;
};

struct ServeRequest {
    CorpusPaths corpus;
    std::uint64_t maxBodyBytes = 0;
    /// In place of `corpus`.
    std::vector<ServedRoute> mix;
    Endpoint listen;
};

/// One payload of a served mix.
struct MixPayload {
    std::size_t route = 0;
    std::size_t turn = 0;
    Op op = Op::Encode;
};

/// The clock by which a sample also times each of its operations.
enum class EachBy { None, Wall, Cpu };

struct SampleRequest {
    std::int64_t iterations = 1;
    EachBy clock = EachBy::None;
    /// How many more operations an engine may add, to end just after a garbage collection.
    std::int64_t untilGc = 0;
};

struct SampleReply {
    std::int64_t iterations = 0;
    /// Whether the engine knows `untilGc`.
    bool awaitedGc = false;
    /// Whether a JIT is still at work on the operation.
    bool isWarming = false;
    double elapsedNs = 0;
    /// CPU time that it spent beside `elapsedNs`, on making fresh inputs.
    double untimedNs = 0;
    /// From the request to the reply, by the host's clocks.
    Seconds hostWall{0};
    Seconds hostCpu{0};
    /// Empty from an engine that does not have the clock that was asked for.
    std::vector<std::uint64_t> eachNs;
    std::optional<double> gcPeriodOps;
    std::optional<double> clockNs;
    /// Totals over the sample.
    std::optional<double> reads;
    std::optional<double> writes;
};

/// By Metric::key. What the engine cannot give is absent.
using MemoryReply = std::map<std::string, double>;

/// Where the engine is to write. An empty path is not asked for.
struct VerifyRequest {
    std::filesystem::path values;
    std::filesystem::path output;
    /// For the user's own type: report on what the language's standard library makes of the corpus.
    bool reference = false;
};

struct VerifyReply {
    std::optional<std::string> digest;
    std::optional<ValueCounts> counts;
    /// Of a stream's output.
    std::optional<bool> finalNewline;
};

/// Totals since a server started. What its engine cannot count is absent.
struct ServerCounters {
    std::optional<double> responses;
    std::optional<double> writes;
    std::optional<double> writeSyscalls;
};

/// The engine answered with an error. Unlike after any other failure, its process can take further requests.
class EngineRefusal : public EngineFailure {
public:
    explicit EngineRefusal(const std::string& message) : EngineFailure(Verdict::Failed, Remark::quoting(message)) {}
};

/// About how long an engine takes to make the live heap of that cell.
inline Seconds heapTime(const Cell& cell) {
    return Seconds(cell.heapBytes() / 400e6);
}

/// The host's side of docs/protocol.md, for one process. Every method throws EngineFailure or Cancelled.
class EngineProcess {
public:
    /// `replyTimeout` is how long a reply may take, beyond ten times the work that it is expected to hold.
    EngineProcess(Launch launch, Seconds replyTimeout, std::stop_token stop);

    EngineInfo hello();
    /// `profiled` lets a runtime start its profiler before its code is warm.
    void prepare(const Cell& cell, const CorpusPaths& corpus, bool profiled = false);
    SampleReply sample(const SampleRequest& request, Seconds expected = {});
    MemoryReply memory(std::int64_t warmUp, std::int64_t iterations, Seconds expected);
    VerifyReply verify(const VerifyRequest& request);
    /// The user's own type, as it was prepared.
    shape::Type describe();
    /// Nothing from an engine that has no profiler.
    std::optional<Profile> profile(Seconds duration);

    // The steps of `sample`, for a caller that acts while the engine works.
    void startSample(const SampleRequest& request, Seconds expected);
    /// Whether the reply has come within `wait`, or is overdue. Only such waits count as the engine's time.
    bool awaitReply(Seconds wait);
    SampleReply finishSample();

    /// Returns where it listens. An engine that cannot be told so takes a free port of 127.0.0.1.
    Endpoint serve(const Cell& cell, const ServeRequest& request);
    /// What `verify` reports on from now on.
    void turnTo(MixPayload payload) { payload_ = payload; }
    ServerCounters counters();

    /// Sends a request of any type, and ignores the fields of its reply.
    void send(const nlohmann::ordered_json& request);
    /// Ends the input, and says how the engine then ended, such as "exited with status 0".
    std::string endInput();

    pid_t id() const { return child_->id(); }

private:
    /// Sends `request` and returns what `read` makes of the reply.
    template <typename Reader>
    auto ask(const nlohmann::ordered_json& request, Seconds expected, Reader read);
    void post(const nlohmann::ordered_json& request, Seconds expected);
    template <typename Reader>
    auto receive(Reader read);
    std::string awaitLine();
    /// With the end of what the engine has printed.
    EngineFailure failure(Verdict verdict, Remark reason) const;

    /// Waits for a child that has closed its channel, and says how it ended.
    std::string ending();

    std::optional<ChildProcess> child_;
    std::optional<MemoryGuard> guard_;
    Seconds replyTimeout_;
    std::stop_token stop_;
    std::optional<MixPayload> payload_;

    /// The request that awaits its reply.
    struct Pending {
        std::string type;
        Seconds timeout{0};
        Seconds waited{0};
        SampleRequest sample;
        Moment sent;
        std::chrono::nanoseconds cpuBefore{0};
    } pending_;
};

}  // namespace jsongauge
