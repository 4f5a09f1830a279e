#pragma once

#include <QAbstractItemView>
#include <QListView>

#include "ui/charts/highlight.h"

namespace jsongauge::ui {

/// Makes a view draw the roles of ui/models/roles.h. With a highlight, its rows hover and select with the other views.
/// The view must have its model.
void adoptItemView(QAbstractItemView& view, Highlight* highlight = nullptr);

/// Such a view as a list, which shows `placeholder` while it is empty.
QListView* makeList(const QString& name, QAbstractItemModel& model, const QString& placeholder,
                    Highlight* highlight = nullptr);

inline constexpr int itemHeight = 20;

inline int rowHeightFor(const QFontMetrics& font) {
    return std::max(itemHeight, font.height() + 2);
}

}  // namespace jsongauge::ui
