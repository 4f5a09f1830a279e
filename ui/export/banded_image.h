#pragma once

#include <QImage>
#include <QTimer>

#include <functional>
#include <memory>

namespace jsongauge::ui {

class Figure;

/// Draws a figure's pixels without holding up the window. Charts are widgets, which only the GUI thread may paint, so
/// it draws one band at a time, and lets events through between them. Destroying it abandons the image.
class BandedImage {
public:
    using Done = std::function<void(QImage)>;

    /// `done` is called from the event loop, and must not destroy this. Throws as blankImage does.
    BandedImage(std::unique_ptr<Figure> figure, double scale, Done done);
    ~BandedImage();

    bool drawing() const { return next_.isActive(); }

private:
    void drawNext();

    std::unique_ptr<Figure> figure_;
    double scale_;
    Done done_;
    QImage image_;
    int top_ = 0;
    QTimer next_;
};

}  // namespace jsongauge::ui
