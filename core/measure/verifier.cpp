#include "core/measure/verifier.h"

#include <fmt/core.h>

#include "core/measure/own_type.h"
#include "core/measure/verify/text_digest.h"
#include "core/model/json/values.h"

namespace jsongauge {
namespace {

Outcome compareCounts(const ValueCounts& expected, const ValueCounts& seen) {
    const Json expectedByKind = toJson(expected);
    const Json seenByKind = toJson(seen);
    for (const auto& [kind, count] : expectedByKind.items()) {
        if (seenByKind[kind] != count) {
            return {Verdict::Wrong,
                    fmt::format("its timed walk saw {} {}, not {}", toText(seenByKind[kind]), kind, toText(count))};
        }
    }
    return {};
}

}  // namespace

Verifier::Verifier(Corpus corpus, std::string_view shape, std::stop_token stop)
    : stop_(std::move(stop)), corpus_(std::move(corpus)), shape_(shape), digest_(digestOfText(*corpus_.text, stop_)) {}

CorpusPaths Verifier::paths() {
    const std::scoped_lock lock(filesMutex_);
    if (!files_) {
        files_ = Files{MemoryFile(*corpus_.text), MemoryFile(documentIndex(corpus_)), MemoryFile(shape_)};
    }
    return {files_->text.path(), files_->documents.path(), files_->shape.path(),
            std::string(corpus_.info.sampleName())};
}

void Verifier::release() {
    const std::scoped_lock lock(filesMutex_);
    files_.reset();
}

bool Verifier::isOwnType(const Cell& cell) const {
    return shape_.starts_with(ownShapeStart) && cell.is(Model::Typed);
}

Seconds Verifier::replyTimeout() const {
    // No codec in use is as slow as 1 MB/s, but Sonic can take many seconds to compile a deeply nested type.
    return Seconds((shape_.empty() ? 5 : 60) + static_cast<double>(corpus_.info.bytes) / 1e6);
}

const Outcome& Verifier::remembered(const std::string& key, const std::function<Outcome()>& compare) {
    const std::scoped_lock lock(outcomesMutex_);
    const auto known = outcomes_.find(key);
    return known != outcomes_.end() ? known->second : outcomes_.emplace(key, compare()).first->second;
}

Outcome Verifier::check(EngineProcess& engine, const Cell& cell) {
    if (!cell.is(Op::Encode)) {
        return judge(engine, cell, engine.verify({}), {});
    }
    const MemoryFile output;
    const VerifyReply reply = engine.verify({.output = output.path()});
    return judge(engine, cell, reply, std::array{output.read()});
}

Outcome Verifier::checkServer(EngineProcess& engine, const Cell& cell, std::span<const std::string> bodies) {
    return judge(engine, cell, engine.verify({}), bodies);
}

Outcome Verifier::judge(EngineProcess& engine, const Cell& cell, const VerifyReply& reply,
                        std::span<const std::string> outputs) {
    std::optional<std::string> fetched;
    const auto values = [&]() -> const std::string& {
        if (!fetched) {
            const MemoryFile valuesFile;
            engine.verify({.values = valuesFile.path()});
            fetched = valuesFile.read();
        }
        return *fetched;
    };
    const std::optional<std::string> digest = reply.digest ? reply.digest : digestOfText(values(), stop_);
    // The user's own type is judged by each engine's own toolchain.
    const std::string key =
        fmt::format("{} {}", digest && !isOwnType(cell) ? cell[parameter::model] : cell.label, digest.value_or("none"));

    Outcome outcome;
    if (isOwnType(cell)) {
        if (outputs.empty()) {
            outcome = remembered(key, [&] { return judgeOwnType(engine, false, values(), text()); });
        }
        for (const std::string& output : outputs) {
            outcome = Outcome(
                worse(outcome, remembered(fmt::format("{} {}", key, digestOfText(output, stop_).value_or("none")),
                                          [&] { return judgeOwnType(engine, true, output, text()); })));
        }
        return outcome;
    }
    const Nulls nulls = cell.is(Model::Typed) ? Nulls::MayBeMissing : Nulls::Strict;
    if (!digest || digest != digest_) {
        outcome = remembered(key, [&] { return compareValues(*corpus_.text, values(), nulls, stop_); });
    }
    if (reply.counts) {
        outcome = Outcome(worse(outcome, compareCounts(corpus_.info.counts, *reply.counts)));
    }
    // Only its output reaches a client, and that may undo a rounding as well as add one.
    return outputs.empty() || !allowsFigure(outcome.verdict) ? outcome : judgeOutputs(outputs, nulls);
}

Outcome Verifier::judgeOutputs(std::span<const std::string> outputs, Nulls nulls) {
    Outcome outcome;
    for (const std::string& output : outputs) {
        const std::optional<std::string> digest = digestOfOutput(output, stop_);
        if (!digest || digest != digest_) {
            Outcome written = remembered(fmt::format("output {} {}", nulls == Nulls::Strict, digest.value_or(output)),
                                         [&] { return compareOutput(text(), output, nulls, stop_); });
            written.reason = written.reason.within("in its output, ");
            outcome = Outcome(worse(outcome, written));
        }
    }
    return outcome;
}

}  // namespace jsongauge
