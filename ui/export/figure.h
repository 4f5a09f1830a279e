#pragma once

#include <QSize>
#include <QString>

#include <vector>

#include "ui/charts/chart_list.h"
#include "ui/export/image_export.h"
#include "ui/style/theme.h"

class QCPPainter;
class QPainter;

namespace jsongauge::ui {

/// Charts with all that a reader needs who has nothing else: the answer above, and their provenance below.
class Figure {
public:
    static constexpr int smallestSide = 100;
    static constexpr int largestSide = 10'000;

    /// `views` replaces the default axes. The report and the group must outlive it.
    /// Throws InputError for a chart that the group has not, or an absurd size.
    Figure(const Report& report, const Group& group, const ImageOptions& options, const AxisViews& views = {});
    /// A chart that has its data already.
    Figure(std::unique_ptr<Chart> chart, Caption caption, QStringList notes, const ImageOptions& options);

    QSize size() const { return size_; }
    const QString& title() const { return caption_.title; }
    const Caption& caption() const { return caption_; }
    QColor background() const { return theme_.surface; }
    void paint(QCPPainter& painter);

private:
    struct Credit {
        QColor color;
        QString series;
        QString version;
    };

    void addFootnotes(const Subject& subject);
    void addCredits(const Group& group);
    void chooseSize(const ImageOptions& options);
    int heightFor(int width, int rowHeight);
    // These two return their height, and only measure when there is no painter.
    int layOutHeader(QPainter* painter, int width) const;
    int layOutFooter(QPainter* painter, int width) const;

    const Theme& theme_;
    bool bare_;
    ChartRow charts_;
    Caption caption_;
    std::vector<Credit> credits_;
    QStringList notes_;
    QSize size_;
    /// What the content is laid out on. It is larger than `size_` where that is too small, and is then scaled down.
    QSize canvas_;
};

}  // namespace jsongauge::ui
