#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/report/report.h"

namespace jsongauge::ui {

struct ImageOptions {
    /// One of chartNames(), or "all".
    std::string chart = "all";
    /// In pixels before scaling. 0 fits the content.
    int width = 0;
    int height = 0;
    /// Pixels of a PNG for each of those.
    double scale = 2;
    bool dark = false;
    /// Makes every axis logarithmic that can be. Latency's is so anyway.
    bool logScale = false;
};

std::vector<std::string> chartNames();

/// Writes a PNG, SVG or PDF, by the file's extension. It needs a QApplication, and runs on its thread.
/// Throws InputError for an unknown extension or chart or an absurd size, and Error when the file cannot be written.
void exportImage(const Report& report, const Group& group, const ImageOptions& options,
                 const std::filesystem::path& file);

/// The same for a program that has no QApplication. It needs no display.
void exportImageHeadless(const Report& report, const Group& group, const ImageOptions& options,
                         const std::filesystem::path& file);

}  // namespace jsongauge::ui
