#include "ui/export/image_export.h"

#include "core/system/files.h"
#include "ui/export/figure.h"
#include "ui/export/image_formats.h"
#include "ui/export/offscreen.h"

namespace jsongauge::ui {

std::optional<std::string> imageTitle(const Report& report, const Group& group, const std::string& chart) {
    const ChartTab& tab = tabOf(chart);
    const Subject subject = Subject::borrowing(report, group);
    return tab.applies(subject) ? std::optional(tab.caption(subject).title.toStdString()) : std::nullopt;
}

bool isImageName(const std::filesystem::path& file) {
    const QString extension = QString::fromStdString(file.extension()).toLower();
    return std::ranges::any_of(imageFormats(), [&](const ImageFormat& each) { return extension == each.extension; });
}

void exportImage(const Report& report, const Group& group, const ImageOptions& options,
                 const std::filesystem::path& file) {
    const ImageFormat& format = imageFormatOf(file);
    Figure figure(report, group, options);
    writeFileAtomically(file, format.draw(figure, options.scale)().toStdString());
}

void exportImageHeadless(const Report& report, const Group& group, const ImageOptions& options,
                         const std::filesystem::path& file) {
    drawOffscreen([&] { exportImage(report, group, options, file); });
}

}  // namespace jsongauge::ui
