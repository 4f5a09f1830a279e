#pragma once

#include "app/cli/arguments.h"

namespace jsongauge::cli {

/// Opens the window on the files in `arguments`, and returns its exit status. Throws InputError without a display.
int openWindow(const Arguments& arguments, char* program);

}  // namespace jsongauge::cli
