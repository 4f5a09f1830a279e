#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "core/analysis/report/cell_history.h"

namespace jsongauge::ui {

/// The table as .csv, or the chart as an image, by the file's extension. It needs a QApplication, and runs on its
/// thread; what it returns gives the file's bytes, on any thread. Throws InputError for another extension.
std::function<std::string()> drawHistory(const std::shared_ptr<const CellHistory>& history,
                                         const std::filesystem::path& file, bool dark);

}  // namespace jsongauge::ui
