#pragma once

#include <QPainter>
#include <QString>

#include <vector>

#include "core/analysis/report/report.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {

/// Names a column for each group, in a line for each thing in which they differ. Neighbours that agree share a label.
class GridHeading {
public:
    GridHeading() = default;
    explicit GridHeading(const std::vector<Group>& groups);

    /// What all the columns have in common, such as "generic · buffer".
    const QString& shared() const { return shared_; }
    int height(double columnWidth) const;
    /// The columns where a label of the top line begins.
    std::vector<int> mainDivisions() const;
    void draw(QPainter& painter, QPointF topLeft, double columnWidth, const Theme& theme) const;

private:
    struct Span {
        QString text;
        int first = 0;
        int count = 0;
    };
    using Line = std::vector<Span>;

    /// More than that of one line of text where the labels must stand upright to fit.
    static int heightOf(const Line& line, double columnWidth);

    std::vector<Line> lines_;
    QString shared_;
};

}  // namespace jsongauge::ui
