#pragma once

#include <vector>

#include "app/cli/command.h"
#include "core/analysis/report/report.h"
#include "ui/export/image_export.h"

namespace jsongauge::cli {

/// `options`, followed by those of `export` that are about profiles.
std::vector<Option> withProfileOptions(std::vector<Option> options);

/// Whether `export` is asked for a profile's stacks or its flame graph. Throws UsageError for their options elsewhere.
bool exportsProfile(const Arguments& arguments);

/// Takes the cell from the first of `groups` that has it.
Reply exportProfile(const Arguments& arguments, const Report& report, const std::vector<const Group*>& groups,
                    ui::ImageOptions options);

}  // namespace jsongauge::cli
