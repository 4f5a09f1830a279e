#pragma once

#include <functional>

#include "core/engines/engine_process.h"
#include "core/engines/task.h"
#include "core/workspace/workspace.h"

namespace jsongauge {

/// A server that has passed its checks, and takes requests.
struct Serving {
    std::string url;
    Cell cell;
    Outcome outcome;
    std::vector<std::string> routes;
    std::vector<std::string> notices;
};

/// Runs the server of the plan's one engine and kind of I/O, on all cores unless the plan names fewer, until `duration`
/// is over or the task is stopped. It stores nothing. Throws InputError, or EngineFailure when the server dies.
void serveAlone(Workspace& workspace, LoadPlan plan, std::vector<Corpus> corpora, const Endpoint& listen,
                std::optional<Seconds> duration, const Task& task, const std::function<void(const Serving&)>& started);

}  // namespace jsongauge
