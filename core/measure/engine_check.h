#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "core/engines/engine.h"

namespace jsongauge {

/// One thing that the protocol asks of an engine.
struct CheckStep {
    /// `Absent` is an optional part that the engine leaves out.
    enum class Status { Passed, Absent, Failed };

    std::string name;
    Status status = Status::Passed;
    /// What is wrong, or what follows from it.
    std::string detail;
};

/// "ok", "absent" or "failed".
const char* nameOf(CheckStep::Status status);

/// Tests `engine` against docs/protocol.md, each step in a fresh process. Throws Cancelled.
void checkProtocol(const Engine& engine, const std::function<void(const CheckStep&)>& report,
                   const std::stop_token& stop);

}  // namespace jsongauge
