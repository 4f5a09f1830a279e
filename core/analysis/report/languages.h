#pragma once

#include <string>
#include <vector>

#include "core/model/run.h"

namespace jsongauge {

/// Those of the available engines, each once and in their order.
std::vector<std::string> languagesOf(const std::vector<EngineInfo>& engines);

/// The available engines of a language, the usual one first. The case of its letters does not matter.
std::vector<EngineInfo> enginesIn(std::vector<EngineInfo> engines, const std::string& language);

/// The shipped engines of a language that are set up on request, and are not yet.
std::vector<EngineInfo> awaitingSetUp(std::vector<EngineInfo> engines, const std::string& language);

/// Whether it can build structs for any payload.
bool takesStructs(const EngineInfo& engine);

/// The sentence for a corpus that has `compiledLevels`.
std::string describeCut(const CorpusInfo& corpus);

/// Whether it is a codec run with engines in that language and in another.
bool offersLanguage(const Run& run, const std::string& language);

/// A codec run as if only the engines of that language had been measured, with a notice that says so. The usual one, or
/// else the first, stands in for a baseline that is left out. Any other run, and one that has no such choice, stays as
/// it is.
Run inLanguage(Run run, const std::string& language);

}  // namespace jsongauge
