#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "core/corpus/corpus.h"
#include "core/engine/engine_process.h"
#include "core/system/memory_file.h"

namespace jsongauge {

/// Hands one corpus to engines, and judges what they made of it.
class Verifier {
public:
    explicit Verifier(Corpus corpus);

    const CorpusInfo& corpus() const { return corpus_.info; }
    CorpusPaths paths() const { return {.text = text_.path(), .documents = documents_.path()}; }
    /// How long an engine may take over one step on this corpus.
    Seconds patience() const;

    /// The verdict on the last operation of `engine`.
    Outcome check(EngineProcess& engine, const Cell& cell);

private:
    const Outcome& remembered(const std::string& key, const std::function<Outcome()>& compare);

    Corpus corpus_;
    MemoryFile text_;
    MemoryFile documents_;
    std::optional<std::string> digest_;
    /// Comparing values is slow, so each engine's distinct results are compared once, and known by digest after that.
    std::map<std::string, Outcome> outcomes_;
};

}  // namespace jsongauge
