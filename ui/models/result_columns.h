#pragma once

#include <QColor>
#include <QString>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report/report.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {

struct ResultColumn {
    QString title;
    const char* meaning = "";
    /// What it sorts by; null for a column of words, which sorts by them.
    std::function<std::optional<double>(const Result&)> figure;
    /// One of these two writes it: the figure alone, or from the whole result.
    std::function<std::string(double)> format;
    QString (*text)(const Result&) = nullptr;
    /// Null for the usual colour.
    QColor (*color)(const Result&, const Theme&) = nullptr;
    /// For a small bar: its full length stands for this, or for the column's largest figure if that is more.
    std::optional<double> barScale;
    bool alignedLeft = false;
    /// The charts or the details have it too, so it gives way where there is no room.
    bool dispensable = false;
    /// The order of this column that is the group's ranking.
    std::optional<Qt::SortOrder> ranks;

    QString textOf(const Result& result) const;
};

/// From left to right. A load test has more than a codec run.
std::vector<ResultColumn> columnsOf(const Group& group);

}  // namespace jsongauge::ui
