#pragma once

#include <QByteArray>
#include <QImage>

#include <filesystem>
#include <functional>
#include <span>

namespace jsongauge::ui {

class Figure;

/// Gives the bytes of a drawn image. It can be slow, and may run on any thread.
using Encoder = std::function<QByteArray()>;

struct ImageFormat {
    const char* name = nullptr;
    const char* extension = nullptr;
    /// Whether it has pixels, so that the scale matters.
    bool raster = false;
    Encoder (*draw)(Figure& figure, double scale) = nullptr;
};

std::span<const ImageFormat> imageFormats();

/// By the extension. Throws InputError for an unknown one.
const ImageFormat& imageFormatOf(const std::filesystem::path& file);

/// Throws InputError for an absurd scale or number of pixels.
QImage renderImage(Figure& figure, double scale);

/// The two steps of that. The blank image's pixels are undefined until their band is drawn.
QImage blankImage(const Figure& figure, double scale);
void drawBand(Figure& figure, double scale, QImage& image, int top, int rows);

Encoder pngEncoder(QImage image);

}  // namespace jsongauge::ui
