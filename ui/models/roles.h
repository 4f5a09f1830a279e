#pragma once

#include <Qt>

namespace jsongauge::ui::role {

/// The series or engine that a row stands for, by which views are linked.
inline constexpr int series = Qt::UserRole;
/// A QColor to show before the text.
inline constexpr int swatch = Qt::UserRole + 1;
/// Secondary text, at the right end.
inline constexpr int note = Qt::UserRole + 2;
/// The length of a small bar, from 0 to 1.
inline constexpr int bar = Qt::UserRole + 3;
/// A number or text to sort by. It is absent for what was not measured.
inline constexpr int sortKey = Qt::UserRole + 4;
/// Text for a row of two lines, on which the note then lies. It may be empty.
inline constexpr int secondLine = Qt::UserRole + 6;
/// True where the swatch is drawn as an outline.
inline constexpr int hollow = Qt::UserRole + 5;

}  // namespace jsongauge::ui::role
