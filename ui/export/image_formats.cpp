#include "ui/export/image_formats.h"

#include <qcustomplot.h>

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <array>

#include "core/analysis/report/units.h"
#include "core/model/error.h"
#include "ui/export/figure.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr int pixelsPerInch = 96;

void paintVectors(Figure& figure, QPaintDevice& device) {
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    figure.paint(painter);
}

Encoder drawPng(Figure& figure, double scale) {
    return pngEncoder(renderImage(figure, scale));
}

Encoder drawSvg(Figure& figure, double /*scale*/) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pixelsPerInch);
    generator.setSize(figure.size());
    generator.setViewBox(QRect({}, figure.size()));
    // Qt 6.4 does not escape these two, so they hold none of the user's text.
    generator.setTitle("JSON codecs compared");
    generator.setDescription("Measured by jsongauge");
    paintVectors(figure, generator);

    // A reader without our font would otherwise get a serif one.
    const QByteArray family = "font-family=\"" + chartFont(12).family().toUtf8();
    QByteArray text = buffer.data();
    text.replace(family + "\"", QByteArray(family + ", Verdana, sans-serif\""));
    return [text] { return text; };
}

Encoder drawPdf(Figure& figure, double /*scale*/) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("jsongauge");
    writer.setTitle(figure.title());
    writer.setResolution(pixelsPerInch);
    writer.setPageSize(QPageSize(QSizeF(figure.size()) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintVectors(figure, writer);
    return [bytes = buffer.data()] { return bytes; };
}

}  // namespace

std::span<const ImageFormat> imageFormats() {
    static constexpr std::array formats{ImageFormat{"PNG", ".png", true, drawPng},
                                        ImageFormat{"SVG", ".svg", false, drawSvg},
                                        ImageFormat{"PDF", ".pdf", false, drawPdf}};
    return formats;
}

const ImageFormat& imageFormatOf(const std::filesystem::path& file) {
    const QString extension = toQt(file.extension().string()).toLower();
    QStringList known;
    for (const ImageFormat& format : imageFormats()) {
        if (extension == format.extension) {
            return format;
        }
        known << format.extension;
    }
    throw InputError(file.string() + ": an image's name must end in one of " + known.join(", ").toStdString());
}

QImage renderImage(Figure& figure, double scale) {
    QImage image = blankImage(figure, scale);
    drawBand(figure, scale, image, 0, image.height());
    return image;
}

QImage blankImage(const Figure& figure, double scale) {
    if (!(scale >= 0.01 && scale <= 16)) {
        throw InputError("the scale of an image must be from 0.01 to 16");
    }
    const QSize pixels = figure.size() * scale;
    if (std::max(pixels.width(), pixels.height()) > 32'000 || qint64{pixels.width()} * pixels.height() > 150'000'000) {
        throw InputError("an image of " + formatCount(pixels.width()) + " by " + formatCount(pixels.height()) +
                         " pixels is too large: lower the size or the scale, or export SVG or PDF");
    }
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error("there is not enough memory for the image");
    }
    return image;
}

void drawBand(Figure& figure, double scale, QImage& image, int top, int rows) {
    QImage band(image.scanLine(top), image.width(), rows, image.bytesPerLine(), image.format());
    band.fill(figure.background());
    QCPPainter painter(&band);
    painter.translate(0, -top);
    painter.scale(scale, scale);
    figure.paint(painter);
}

Encoder pngEncoder(QImage image) {
    return [image = std::move(image)] {
        QBuffer buffer;
        if (!image.save(&buffer, "PNG")) {
            throw Error("the image could not be encoded as PNG");
        }
        return buffer.data();
    };
}

}  // namespace jsongauge::ui
