#pragma once

#include <functional>
#include <limits>
#include <stop_token>
#include <string>
#include <vector>

#include "app/cli/arguments.h"
#include "core/model/json/values.h"
#include "core/workspace/workspace.h"

namespace jsongauge::cli {

enum class ExitStatus { Done = 0, NoFigure = 1, GateFailed = 1, BadInput = 2, Interrupted = 130 };

/// What a command has to say, in both forms. One of them is printed.
struct Reply {
    std::string text;
    /// Null where the command has printed its own.
    Json json = Json::object();
    ExitStatus status = ExitStatus::Done;
    /// Why the status is not Done.
    std::string error;
};

struct Invocation {
    const Arguments& arguments;
    Workspace& workspace;
    /// Triggered by Ctrl-C.
    std::stop_token stop;
};

inline constexpr std::size_t anyNumber = std::numeric_limits<std::size_t>::max();

struct Command {
    std::string name;
    /// As the usage line shows them.
    std::string operands;
    std::size_t leastOperands = 0;
    std::size_t mostOperands = 0;
    /// For the next operand.
    Suggest suggest = nullptr;
    std::string summary;
    /// What its first operand may ask for.
    std::vector<Term> actions;
    std::vector<Option> options;
    std::function<Reply(const Invocation&)> perform;
};

/// Takes the command's name out of `words`. The common options may come before it.
const Command* takeCommand(std::vector<std::string>& words, const std::vector<Command>& commands);

}  // namespace jsongauge::cli
