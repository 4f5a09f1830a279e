#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/analysis/report/report.h"

namespace jsongauge::ui {

struct Flame;

struct ImagePreset {
    /// As on the command line.
    const char* name = nullptr;
    const char* title = nullptr;
    int width = 0;
    int height = 0;
};

/// They have large type, for which one chart leaves more room than three.
inline constexpr std::array imagePresets{ImagePreset{"slide", "Slide", 1280, 720},
                                         ImagePreset{"pull-request", "Pull request", 860, 0}};

struct ImageOptions {
    /// The name of a chart or of a tab; "all" is the three side by side.
    std::string chart = "all";
    /// In pixels before scaling. 0 fits the content.
    int width = 0;
    int height = 0;
    /// Pixels of a PNG for each of those.
    double scale = 2;
    bool dark = false;
    /// Makes every axis logarithmic that can be. Most of those of latency are so anyway.
    bool logScale = false;
    /// For a sweep, in place of the plan's.
    std::optional<double> p99LimitNs;
    /// For the chart "flame". By default it is that of the group's first profile.
    std::shared_ptr<const Flame> flame;
    /// Only the charts, for a document that has the words around them.
    bool bare = false;
    /// Makes the type as large as the size allows.
    bool largeType = false;
    /// Every engine's version and every note, in place of one line.
    bool footnotes = false;
};

/// The title of that chart's image, which the groups of a sweep share. Absent where the group has no such chart.
/// Throws InputError for an unknown chart.
std::optional<std::string> imageTitle(const Report& report, const Group& group, const std::string& chart);

/// Whether its extension is that of an image.
bool isImageName(const std::filesystem::path& file);

/// Writes a PNG, SVG or PDF, by the file's extension. It needs a QApplication, and runs on its thread.
/// Throws InputError for an unknown extension, a chart that the group has not or an absurd size, and Error when the
/// file cannot be written.
void exportImage(const Report& report, const Group& group, const ImageOptions& options,
                 const std::filesystem::path& file);

/// The same for a program that has no QApplication. It needs no display.
void exportImageHeadless(const Report& report, const Group& group, const ImageOptions& options,
                         const std::filesystem::path& file);

}  // namespace jsongauge::ui
