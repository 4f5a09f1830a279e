#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>

#include "core/engines/engine_process.h"
#include "core/input/corpus.h"
#include "core/measure/verify/compare.h"
#include "core/system/memory_file.h"

namespace jsongauge {

/// Hands one corpus to engines, and judges what they made of it. Several threads may check at once.
class Verifier {
public:
    /// `shape` is the protocol's shape file, where there are typed cells.
    explicit Verifier(Corpus corpus, std::string_view shape = {}, std::stop_token stop = {});

    const CorpusInfo& corpus() const { return corpus_.info; }
    const std::string& text() const { return *corpus_.text; }
    CorpusPaths paths();
    /// Frees the engines' copy of the corpus until it is next asked for. No engine may be using it.
    void release();
    /// How long an engine may take over one step on this corpus.
    Seconds replyTimeout() const;

    /// Whether `cell` decodes into a Go type of the user's.
    bool isOwnType(const Cell& cell) const;

    /// The verdict on the last operation of `engine`.
    Outcome check(EngineProcess& engine, const Cell& cell);
    /// The verdict on the value that a serving engine holds, and on the `bodies` that it encoded from that value.
    Outcome checkServer(EngineProcess& engine, const Cell& cell, std::span<const std::string> bodies);

private:
    struct Files {
        MemoryFile text;
        MemoryFile documents;
        MemoryFile shape;
    };

    Outcome judge(EngineProcess& engine, const Cell& cell, const VerifyReply& reply,
                  std::span<const std::string> outputs);
    Outcome judgeOutputs(std::span<const std::string> outputs, Nulls nulls);
    const Outcome& remembered(const std::string& key, const std::function<Outcome()>& compare);

    std::stop_token stop_;
    Corpus corpus_;
    std::string shape_;
    std::mutex filesMutex_;
    std::optional<Files> files_;
    std::optional<std::string> digest_;
    /// Comparing values is slow, so distinct results are compared once, and known by digest after that.
    std::map<std::string, Outcome> outcomes_;
    std::mutex outcomesMutex_;
};

}  // namespace jsongauge
