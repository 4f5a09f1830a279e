#include "resources/engines/cpp/measured_cell.h"

#include <boost/json/value.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ctime>

#include "core/model/error.h"
#include "core/system/files.h"
#include "resources/engines/cpp/linux/allocation_counter.h"
#include "resources/engines/cpp/linux/folded.h"
#include "resources/engines/cpp/linux/peak_rss.h"
#include "resources/engines/cpp/linux/sampler.h"

namespace jsongauge {
namespace {

namespace json = boost::json;
using Clock = std::chrono::steady_clock;

constexpr std::int64_t maxThreads = 4096;

std::int64_t nanoseconds(Clock::duration duration) {
    return std::chrono::nanoseconds(duration).count();
}

/// This process's CPU time, which stands still while others have the CPU.
Clock::time_point cpuNow() {
    timespec time{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return Clock::time_point(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
}

/// What one reading costs, in the quickest of a few batches, because an interrupt only ever adds.
std::int64_t clockNanoseconds(Clock::time_point (*read)(), int readings) {
    auto quickest = Clock::duration::max();
    for (int batch = 0; batch < 8; ++batch) {
        const auto start = read();
        auto end = start;
        for (int done = 0; done < readings; ++done) {
            end = read();
        }
        quickest = std::min(quickest, end - start);
    }
    return std::max<std::int64_t>(nanoseconds(quickest) / readings, 1);
}

bool isSet(const Message& request, std::string_view field) {
    const json::value* value = request.if_contains(field);
    return value != nullptr && *value == true;
}

}  // namespace

MeasuredCell::MeasuredCell(const CodecVariants& variants, const Message& request) {
    const CellRequest cell(request);
    const bool hasShape = variants.contains({"typed", "buffer"});
    const bool named = cell.model == "typed" && request.contains("builtin") && !hasShape;
    const auto found = variants.find({cell.model, cell.io, named ? textField(request, "builtin") : ""});
    if (found == variants.end() && cell.model == "typed" && !named && !hasShape) {
        throw Error("unsupported cell: typed C++ cells need a \"builtin\" type");
    }
    encodes_ = cell.op == "encode";
    streams_ = cell.io == "stream";
    if (found == variants.end() || cell.threads > maxThreads ||
        (encodes_ ? found->second()->describe().encodeCode.empty() : cell.op != "decode")) {
        cell.refuse();
    }
    documents_ =
        std::make_unique<Documents>(readFile(textField(request, "corpus")), readFile(textField(request, "documents")),
                                    streams_ ? Documents::Keep::WholeText : Documents::Keep::OnlyDocuments);
    codecs_.resize(cell.threads);
    team_ = std::make_unique<ThreadTeam>(codecs_.size());
    // Each thread allocates its own codec, so that no two share a cache line.
    team_->run([&](std::size_t thread) {
        codecs_[thread] = found->second();
        if (encodes_) {
            codecs_[thread]->prepareEncode(*documents_);
        }
    });
}

Message MeasuredCell::sample(const Message& request) {
    struct Timing {
        Clock::time_point start;
        Clock::time_point end;
        std::vector<std::int64_t> each;
    };
    const std::int64_t share = shareOfIterations(request);
    const bool byCpu = isSet(request, "cpu_each") && codecs_.size() == 1;
    const bool timeEach = byCpu || isSet(request, "time_each");
    std::vector<Timing> timings(codecs_.size(), {.each = std::vector<std::int64_t>(timeEach ? share : 0)});
    const StreamCalls before = streamCalls();
    team_->run([&](std::size_t thread) {
        Codec& codec = *codecs_[thread];
        const auto start = Clock::now();
        operate(codec, timeEach ? 0 : share);
        auto last = byCpu ? cpuNow() : start;
        for (std::int64_t& duration : timings[thread].each) {
            operate(codec, 1);
            const auto now = byCpu ? cpuNow() : Clock::now();
            duration = nanoseconds(now - last);
            last = now;
        }
        timings[thread].start = start;
        timings[thread].end = timeEach && !byCpu ? last : Clock::now();
    });

    Message reply{{"elapsed_ns", nanoseconds(std::ranges::max_element(timings, {}, &Timing::end)->end -
                                             std::ranges::min_element(timings, {}, &Timing::start)->start)}};
    if (timeEach) {
        reply["clock_ns"] = byCpu ? clockNanoseconds(cpuNow, 4) : clockNanoseconds(Clock::now, 64);
        json::array& each = reply[byCpu ? "each_cpu_ns" : "each_ns"].emplace_array();
        for (const Timing& timing : timings) {
            each.insert(each.end(), timing.each.begin(), timing.each.end());
        }
    }
    if (streams_) {
        const StreamCalls after = streamCalls();
        reply["reads"] = after.reads - before.reads;
        reply["writes"] = after.writes - before.writes;
    }
    return reply;
}

Message MeasuredCell::memory(const Message& request) {
    const std::int64_t share = shareOfIterations(request);
    const std::int64_t threads = std::ssize(codecs_);
    const std::int64_t warmupShare = (countField(request, "warmup", 0) + threads - 1) / threads;
    std::atomic<std::int64_t> calls = 0;
    std::atomic<std::int64_t> bytes = 0;

    const AllocationCounter counter;
    const PeakRss peak;
    team_->run([&](std::size_t thread) {
        operate(*codecs_[thread], warmupShare);
        const Allocations before = AllocationCounter::ofThisThread();
        operate(*codecs_[thread], share);
        const Allocations after = AllocationCounter::ofThisThread();
        calls += after.calls - before.calls;
        bytes += after.bytes - before.bytes;
    });

    Message reply;
    if (const auto rise = peak.bytes()) {
        reply["peak_rss_bytes"] = *rise;
    }
    if (counter.works()) {
        reply["allocations"] = calls.load();
        reply["bytes"] = bytes.load();
    }
    return reply;
}

Message MeasuredCell::profile(const Message& request) {
    const std::chrono::nanoseconds duration(countField(request, "duration_ns", 0));
    const std::string path = textField(request, "path");
    std::vector<SampledThread> threads(codecs_.size());
    team_->run([&](std::size_t thread) { threads[thread] = SampledThread::current(); });

    // Several threads may wait for a core, or for the slowest, so they are sampled by their CPU time.
    Sampler sampler = threads.size() == 1 ? Sampler() : Sampler(threads);
    std::atomic<std::int64_t> iterations = 0;
    const auto start = Clock::now();
    team_->run([&](std::size_t thread) {
        std::int64_t done = 0;
        do {
            // Batches of a sixteenth of the work so far keep the clock out of a tiny document's profile.
            const std::int64_t batch = done / 16 + 1;
            operate(*codecs_[thread], batch);
            done += batch;
        } while (Clock::now() - start < duration);
        iterations += done;
    });
    const SampledStacks sampled = sampler.stop();

    overwrite(path, foldedText(sampled));
    return {{"format", "folded"}, {"period_ns", sampled.period.count()}, {"iterations", iterations.load()}};
}

Message MeasuredCell::verify(const Message& request) {
    Codec& codec = codecToVerify();
    Message reply = reportValues(request, [&](ValueVisitor& visitor) { codec.walk(visitor); }, codec.counts());
    if (request.contains("output")) {
        overwrite(textField(request, "output"), codec.output());
    }
    return reply;
}

/// One whose result differs from the first thread's, or else the first.
Codec& MeasuredCell::codecToVerify() {
    const auto resultOf = [](Codec& codec) {
        return std::pair(
            reportValues({}, [&](ValueVisitor& visitor) { codec.walk(visitor); }, codec.counts()), codec.output());
    };
    if (codecs_.size() > 1) {
        const auto first = resultOf(*codecs_.front());
        for (std::size_t thread = 1; thread < codecs_.size(); ++thread) {
            if (resultOf(*codecs_[thread]) != first) {
                return *codecs_[thread];
            }
        }
    }
    return *codecs_.front();
}

void MeasuredCell::operate(Codec& codec, std::int64_t times) const {
    for (; times > 0; --times) {
        if (encodes_) {
            codec.encode();
        } else {
            codec.decode(*documents_);
        }
    }
}

std::int64_t MeasuredCell::shareOfIterations(const Message& request) const {
    const std::int64_t iterations = countField(request, "iterations", 1);
    const std::int64_t threads = std::ssize(codecs_);
    if (iterations % threads != 0) {
        throw Error(fmt::format("{} iterations are not a multiple of {} threads", iterations, threads));
    }
    return iterations / threads;
}

StreamCalls MeasuredCell::streamCalls() const {
    StreamCalls total;
    for (const auto& codec : codecs_) {
        const StreamCalls calls = codec->streamCalls();
        total.reads += calls.reads;
        total.writes += calls.writes;
    }
    return total;
}

}  // namespace jsongauge
