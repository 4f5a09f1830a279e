#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"

namespace jsongauge::cli {

/// The options that stand in place of a command.
std::vector<Option> programOptions();

/// A command's own options, then those that every command takes.
std::vector<Option> withCommonOptions(std::vector<Option> options);

/// Its name and its operands.
std::string usageOf(const Command& command);
std::vector<Term> termsOf(const std::vector<Option>& options);

std::string overviewHelp(const std::vector<Command>& commands);
std::string commandHelp(const Command& command);

}  // namespace jsongauge::cli
