#pragma once

#include "core/engines/manifest.h"
#include "core/engines/task.h"
#include "core/engines/toolchains/go_build.h"
#include "core/measure/engine_check.h"
#include "core/workspace/workspace.h"

namespace jsongauge {

// Each of these builds or starts a program of the user's choice, or lets a plan do so. Call them only for what the user
// has typed or clicked, never for what a file says. They throw InputError, ToolFailure, Error or Cancelled.

/// Returns what the engine says of itself. A program that does not answer stays registered, so that it can be checked.
EngineInfo addEngine(Workspace& workspace, const Manifest& manifest, const Task& task);
void removeEngine(Workspace& workspace, const std::string& id);

/// Downloads and builds an engine that waits for a request, or builds a variant again.
EngineInfo setUpEngine(Workspace& workspace, const std::string& id, const Task& task);

/// Sets up the shipped engines of a language that wait for a request. One that fails is told as a notice and spares the
/// others, unless that leaves the language none.
void setUpLanguage(Workspace& workspace, const std::string& language, const Task& task);

std::vector<CheckStep> checkEngine(Workspace& workspace, const std::string& id, const Task& task);

/// Lets plans use the variants that `ids` spell out, and sets up those of the engines that wait for a request.
void requestEngines(Workspace& workspace, const std::vector<std::string>& ids, const Task& task);

/// For each corpus, the types of the module that cover any of it, the best first. It runs none of the module's code.
std::vector<std::vector<RankedType>> rankTypes(Workspace& workspace, const std::filesystem::path& module,
                                               const std::vector<Corpus>& corpora, const Task& task);

/// Lets plans build the Go module in `folder`, and returns its path as a plan has it.
std::string allowGoModule(const std::filesystem::path& folder);

}  // namespace jsongauge
