#pragma once

#include "app/cli/command.h"

namespace jsongauge::cli {

inline constexpr Option goTypeOption{"go-type", "NAME", "decode into your own Go type, such as Order or api.Order"};
inline constexpr Option goModuleOption{"go-module", "FOLDER", "the module of --go-type (default: the current folder)",
                                       suggestFolders};

// Typing an engine or a Go module is the explicit act that lets a run build and start it.

void acceptEngines(const Invocation& invocation);
/// Overrides a plan's `type` with what the options give.
void acceptGoType(const Arguments& arguments, GoType& type);

}  // namespace jsongauge::cli
