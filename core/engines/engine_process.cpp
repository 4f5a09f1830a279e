#include "core/engines/engine_process.h"

#include <fmt/core.h>

#include <sstream>

#include "core/analysis/profile/read.h"
#include "core/input/decompress.h"
#include "core/model/json/values.h"
#include "core/model/text.h"
#include "core/system/memory_file.h"
#include "core/system/resources.h"

namespace jsongauge {
namespace {

constexpr int protocolVersion = 1;
constexpr std::size_t maxMessageBytes = 16'000'000;
constexpr std::size_t maxReasonBytes = 600;

std::string clipped(std::string text) {
    if (text.size() > maxReasonBytes) {
        text.resize(maxReasonBytes);
        text += "…";
    }
    return text;
}

/// An error message may quote input that is not UTF-8. Such bytes become the text \xNN.
std::string withStrayBytesEscaped(std::string_view line) {
    return escaped(line,
                   [](Character each, std::string_view own) { return each.length == 0 ? '\\' + hexEscapes(own) : ""; });
}

/// The last lines of an engine's output on one line. A Go traceback ends far from its cause, so it is shown from there.
std::string lastWords(const std::string& output) {
    std::size_t start = std::min(output.find("panic: "), output.find("fatal error: "));
    if (start == std::string::npos) {
        start = output.size() - std::min(output.size(), maxReasonBytes);
    }
    std::istringstream words(output.substr(start));
    std::string line;
    for (std::string word; words >> word;) {
        line += " " + word;
    }
    return line.empty() ? "" : clipped(line).substr(1);
}

/// The JSON library's own message would not say which field it means.
void checkFieldKinds(const Json& reply) {
    static const std::map<std::string, std::string_view> kinds{
        {"allocations", "number"}, {"bytes", "number"},     {"cells", "array"},       {"clock_ns", "number"},
        {"digest", "string"},      {"each_ns", "array"},    {"elapsed_ns", "number"}, {"format", "string"},
        {"language", "string"},    {"library", "string"},   {"gc_cycles", "number"},  {"peak_rss_bytes", "number"},
        {"port", "number"},        {"protocol", "number"},  {"server", "object"},     {"settings", "string"},
        {"each_cpu_ns", "array"},  {"toolchain", "string"}, {"version", "string"}};
    for (const auto& [name, value] : reply.items()) {
        if (const auto kind = kinds.find(name); kind != kinds.end() && kind->second != value.type_name()) {
            throw InputError(
                fmt::format("\"{}\" must be a JSON {}, not {}", name, kind->second, excerpt(toText(value))));
        }
    }
}

Json filesOf(const Cell& cell, const CorpusPaths& corpus) {
    Json files{{"corpus", corpus.text.string()}, {"documents", corpus.documents.string()}};
    if (cell.is(Model::Typed) && !corpus.shape.empty()) {
        files["shape"] = corpus.shape.string();
        if (!corpus.type.empty()) {
            files["builtin"] = corpus.type;
        }
    }
    return files;
}

Json cellRequest(const char* type, const Cell& cell, const CorpusPaths& corpus) {
    Json request{{"type", type},
                 {"op", nameOf(cell.get<Op>().value_or(Op::Encode))},
                 {"model", cell[parameter::model]},
                 {"io", cell[parameter::io]},
                 {"threads", std::stoi(cell[parameter::threads])}};
    request.update(filesOf(cell, corpus));
    if (cell.heapBytes() > 0) {
        request["heap_bytes"] = static_cast<std::uint64_t>(cell.heapBytes());
    }
    return request;
}

ChildProcess::Deadline deadlineIn(Seconds wait) {
    return std::chrono::steady_clock::now() + std::chrono::ceil<std::chrono::nanoseconds>(std::min(wait, Seconds(1e9)));
}

std::optional<double> numberIn(const Json& reply, const char* name) {
    return reply.contains(name) ? std::optional(reply[name].get<double>()) : std::nullopt;
}

Profile readProfile(const Json& reply, const MemoryFile& file) {
    const std::string format = reply.at("format");
    if (format != "pprof" && format != "folded") {
        throw InputError("unknown profile format " + clipped(format));
    }
    Profile profile = format == "pprof" ? readPprof(decompressed(file.read())) : readFolded(file.read());
    profile.periodNs = reply.value("period_ns", profile.periodNs);
    profile.operations = reply.value("iterations", std::int64_t{0});
    return profile;
}

}  // namespace

EngineProcess::EngineProcess(Launch launch, Seconds replyTimeout, std::stop_token stop)
    : replyTimeout_(replyTimeout), stop_(std::move(stop)) {
    launch.environment["JSONGAUGE_FD"] = std::to_string(ChildProcess::channelNumber);
    try {
        child_.emplace(launch);
    } catch (const Error& error) {
        throw EngineFailure(Verdict::Failed, error.what());
    }
    guard_.emplace(child_->id());
}

std::string EngineProcess::ending() {
    const std::string stopped = guard_->finish();
    const std::string how = child_->finish();
    return stopped.empty() ? how : fmt::format("was stopped ({})", stopped);
}

EngineFailure EngineProcess::failure(Verdict verdict, Remark reason) const {
    if (const std::string printed = lastWords(child_->outputTail()); !printed.empty()) {
        (reason.quoted.empty() ? reason.before : reason.quoted) += "; it printed: ";
        reason.quoted += printed;
    }
    return {verdict, reason};
}

std::string EngineProcess::awaitLine() {
    const std::string& type = pending_.type;
    const auto deadline = deadlineIn(pending_.timeout - pending_.waited);
    std::string line;
    switch (child_->readLine(line, maxMessageBytes, deadline, stop_)) {
        case ChildProcess::Read::Line:
            break;
        case ChildProcess::Read::Closed:
            throw failure(Verdict::Crashed, fmt::format("{} during {}", ending(), type));
        case ChildProcess::Read::TimedOut:
            throw failure(Verdict::TimedOut,
                          fmt::format("no reply to {} within {:.1f} s", type, pending_.timeout.count()));
        case ChildProcess::Read::TooLong:
            throw failure(Verdict::Failed,
                          fmt::format("its reply to {} is over the limit of {} MB", type, maxMessageBytes / 1'000'000));
    }
    return line;
}

void EngineProcess::post(const Json& request, Seconds expected) {
    pending_ = {.type = request.at("type"), .timeout = replyTimeout_ + 10 * expected};
    child_->writeLine(toText(request));
}

bool EngineProcess::awaitReply(Seconds wait) {
    const Moment start = now();
    const bool replied = child_->awaitInput(deadlineIn(wait), stop_);
    // Any longer, and it was this process that stood still.
    pending_.waited += std::min<Seconds>(now() - start, wait + Seconds(0.01));
    return replied || pending_.waited > pending_.timeout;
}

template <typename Reader>
auto EngineProcess::receive(Reader read) {
    const std::string& type = pending_.type;
    const std::string line = awaitLine();
    const auto breach = [&](const std::string& cause) {
        return failure(Verdict::Failed, {fmt::format("its reply to {} breaks the protocol: ", type), clipped(cause)});
    };
    try {
        const Json reply = jsonFromText(withStrayBytesEscaped(line));
        if (!reply.is_object()) {
            throw InputError("a message must be a JSON object, not " + excerpt(line));
        }
        const std::string replyType = reply.at("type");
        if (replyType == "error") {
            throw EngineRefusal(clipped(reply.at("message")));
        }
        if (replyType != type) {
            throw breach("it has the type " + replyType);
        }
        try {
            return read(reply);
        } catch (const Json::type_error&) {
            checkFieldKinds(reply);
            throw;
        }
    } catch (const Json::exception& error) {
        throw breach(causeOf(error));
    } catch (const InputError& error) {
        throw breach(error.what());
    }
}

template <typename Reader>
auto EngineProcess::ask(const Json& request, Seconds expected, Reader read) {
    post(request, expected);
    return receive(read);
}

EngineInfo EngineProcess::hello() {
    return ask({{"type", "hello"}, {"protocol", protocolVersion}}, {}, [](const Json& reply) {
        if (const int version = reply.at("protocol"); version != protocolVersion) {
            throw InputError(fmt::format("it speaks version {}, and this host speaks {}", version, protocolVersion));
        }
        return fromJson<EngineInfo>(reply);
    });
}

void EngineProcess::send(const Json& request) {
    ask(request, {}, [](const Json&) {});
}

std::string EngineProcess::endInput() {
    child_->endInput();
    std::string line;
    const auto deadline = deadlineIn(replyTimeout_);
    switch (child_->readLine(line, maxMessageBytes, deadline, stop_)) {
        case ChildProcess::Read::Closed:
            return ending();
        case ChildProcess::Read::TimedOut:
            return fmt::format("was still running after {:.1f} s", replyTimeout_.count());
        default:
            return "sent a message that nothing asked for: " + excerpt(line, 100);
    }
}

void EngineProcess::prepare(const Cell& cell, const CorpusPaths& corpus, bool profiled) {
    Json request = cellRequest("prepare", cell, corpus);
    if (profiled) {
        request["profiled"] = true;
    }
    ask(request, heapTime(cell), [](const Json&) {});
}

Endpoint EngineProcess::serve(const Cell& cell, const ServeRequest& request) {
    Json message = cellRequest("serve", cell, request.corpus);
    message.update(
        {{"max_body_bytes", request.maxBodyBytes}, {"address", request.listen.address}, {"port", request.listen.port}});
    for (const ServedRoute& route : request.mix) {
        Json& each = message["routes"].emplace_back(Json{{"method", route.method}, {"path", route.path}});
        for (const auto& [name, files] : {std::pair{"body", route.body}, {"reply", route.reply}}) {
            if (files) {
                each[name] = filesOf(cell, *files);
            }
        }
    }
    return ask(message, heapTime(cell), [](const Json& reply) {
        return Endpoint{reply.value("address", Endpoint().address), reply.at("port").get<std::uint16_t>()};
    });
}

ServerCounters EngineProcess::counters() {
    return ask({{"type", "counters"}}, {}, [](const Json& reply) {
        return ServerCounters{numberIn(reply, "responses"), numberIn(reply, "writes"),
                              numberIn(reply, "write_syscalls")};
    });
}

SampleReply EngineProcess::sample(const SampleRequest& request, Seconds expected) {
    startSample(request, expected);
    return finishSample();
}

void EngineProcess::startSample(const SampleRequest& request, Seconds expected) {
    Json message{{"type", "sample"}, {"iterations", request.iterations}, {"time_each", request.clock == EachBy::Wall}};
    if (request.clock == EachBy::Cpu) {
        message["cpu_each"] = true;
    }
    if (request.untilGc > 0) {
        message["until_gc"] = request.untilGc;
    }
    const auto cpuBefore = cpuTimeOf(id()).value_or(std::chrono::nanoseconds(0));
    const Moment sent = now();
    post(message, expected);
    pending_.sample = request;
    pending_.sent = sent;
    pending_.cpuBefore = cpuBefore;
}

SampleReply EngineProcess::finishSample() {
    const SampleRequest& request = pending_.sample;
    const char* each = request.clock == EachBy::Cpu ? "each_cpu_ns" : "each_ns";
    return receive([&](const Json& reply) {
        const bool awaitedGc = request.untilGc > 0 && reply.contains("iterations");
        SampleReply sample{.iterations = awaitedGc ? reply["iterations"].get<std::int64_t>() : request.iterations,
                           .awaitedGc = awaitedGc,
                           .elapsedNs = reply.at("elapsed_ns"),
                           .untimedNs = std::max(reply.value("untimed_ns", 0.0), 0.0),
                           .hostWall = now() - pending_.sent,
                           .hostCpu = cpuTimeOf(id()).value_or(pending_.cpuBefore) - pending_.cpuBefore,
                           .clockNs = numberIn(reply, "clock_ns"),
                           .reads = numberIn(reply, "reads"),
                           .writes = numberIn(reply, "writes")};
        if (sample.iterations < request.iterations || sample.iterations > request.iterations + request.untilGc) {
            throw InputError(fmt::format("{} operations, where {} to {} were asked for", sample.iterations,
                                         request.iterations, request.iterations + request.untilGc));
        }
        if (request.clock != EachBy::None && reply.contains(each)) {
            reply[each].get_to(sample.eachNs);
            if (std::ssize(sample.eachNs) != sample.iterations) {
                throw InputError(
                    fmt::format("{} durations for {} operations", sample.eachNs.size(), sample.iterations));
            }
        }
        sample.isWarming = reply.value("warming", false);
        if (const double period = reply.value("gc_period_ops", 0.0); period > 0) {
            sample.gcPeriodOps = period;
        }
        return sample;
    });
}

MemoryReply EngineProcess::memory(std::int64_t warmUp, std::int64_t iterations, Seconds expected) {
    return ask({{"type", "memory"}, {"warmup", warmUp}, {"iterations", iterations}}, expected, [&](const Json& reply) {
        MemoryReply figures;
        for (const Metric& each : metrics) {
            if (each.replyField != nullptr && reply.contains(each.replyField)) {
                const double value = reply[each.replyField];
                figures[each.key] = each.isPerOperation() ? value / static_cast<double>(iterations) : value;
            }
        }
        return figures;
    });
}

VerifyReply EngineProcess::verify(const VerifyRequest& request) {
    Json message{{"type", "verify"}};
    if (!request.values.empty()) {
        message["values"] = request.values.string();
    }
    if (!request.output.empty()) {
        message["output"] = request.output.string();
    }
    if (request.reference) {
        message["reference"] = true;
    }
    if (payload_) {
        message.update({{"route", payload_->route}, {"turn", payload_->turn}, {"op", nameOf(payload_->op)}});
    }
    return ask(message, {}, [](const Json& reply) {
        VerifyReply verified;
        if (reply.contains("digest")) {
            verified.digest = reply["digest"].get<std::string>();
        }
        if (reply.contains("counts")) {
            verified.counts = fromJson<ValueCounts>(reply["counts"]);
        }
        if (reply.contains("final_newline")) {
            verified.finalNewline = reply["final_newline"].get<bool>();
        }
        return verified;
    });
}

static shape::Type describedType(const Json& json) {
    shape::Type type{.example = json.value("example", ""), .isRequired = json.value("required", false)};
    for (auto kind = shape::Type::Kind::Any; kind != shape::Type::Kind::Self;
         kind = static_cast<shape::Type::Kind>(static_cast<int>(kind) + 1)) {
        type.kind = json.at("kind").get<std::string>() == nameOf(kind) ? kind : type.kind;
    }
    if (type.kind == shape::Type::Kind::Slice || type.kind == shape::Type::Kind::Map) {
        type.element = std::make_unique<shape::Type>(describedType(json.at("element")));
    }
    for (const Json& field : json.value("fields", Json::array())) {
        type.fields.push_back(
            {field.at("key"), describedType(field.at("type")), field.at("name"), field.value("retag", "")});
    }
    return type;
}

shape::Type EngineProcess::describe() {
    return ask({{"type", "describe"}}, {}, [](const Json& reply) { return describedType(reply.at("shape")); });
}

std::optional<Profile> EngineProcess::profile(Seconds duration) {
    const MemoryFile file;
    const Json request{{"type", "profile"},
                       {"duration_ns", std::chrono::ceil<std::chrono::nanoseconds>(duration).count()},
                       {"path", file.path().string()}};
    return ask(request, duration, [&](const Json& reply) {
        return reply.contains("format") ? std::optional(readProfile(reply, file)) : std::nullopt;
    });
}

}  // namespace jsongauge
