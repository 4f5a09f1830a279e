#pragma once

#include <QImage>

namespace jsongauge::test {

inline int countPixels(const QImage& image, const QColor& color) {
    const QImage plain = image.convertToFormat(QImage::Format_RGB32);
    int count = 0;
    for (int y = 0; y < plain.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(plain.constScanLine(y));
        count += static_cast<int>(std::count(line, line + plain.width(), color.rgb()));
    }
    return count;
}

/// The columns between two fractions of the width.
inline QImage strip(const QImage& image, double from, double to) {
    return image.copy(qRound(image.width() * from), 0, qRound(image.width() * (to - from)), image.height());
}

}  // namespace jsongauge::test
