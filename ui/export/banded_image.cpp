#include "ui/export/banded_image.h"

#include "ui/export/figure.h"
#include "ui/export/image_formats.h"

namespace jsongauge::ui {
namespace {

/// Most of a band's time goes into touching its memory for the first time.
constexpr int bandPixels = 1'500'000;

}  // namespace

BandedImage::BandedImage(std::unique_ptr<Figure> figure, double scale, Done done)
    : figure_(std::move(figure)), scale_(scale), done_(std::move(done)), image_(blankImage(*figure_, scale)) {
    QObject::connect(&next_, &QTimer::timeout, [this] { drawNext(); });
    next_.start(1);
}

BandedImage::~BandedImage() = default;

void BandedImage::drawNext() {
    const int rows = std::min(bandPixels / std::max(1, image_.width()), image_.height() - top_);
    drawBand(*figure_, scale_, image_, top_, rows);
    top_ += rows;
    if (top_ == image_.height()) {
        next_.stop();
        figure_.reset();
        done_(std::move(image_));
    }
}

}  // namespace jsongauge::ui
