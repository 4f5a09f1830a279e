#pragma once

#include <QColor>
#include <QFont>

#include "core/analysis/report/report.h"

namespace jsongauge::ui {

/// The colours of the window and of exported images.
struct Theme {
    bool dark = false;
    /// Behind the panels.
    QColor window;
    /// Behind charts, lists and tables.
    QColor surface;
    QColor text;
    QColor mutedText;
    QColor border;
    QColor grid;
    QColor accent;
    QColor hover;
    QColor selection;
    QColor warning;
    QColor danger;

    static const Theme& of(bool dark);
    /// The one that matches the application's palette.
    static const Theme& current();

    /// `repeat` counts from 0, for an engine that is measured more than once.
    QColor engineColor(int order, int repeat = 0) const;
    QColor seriesColor(const Result& result) const;
    QColor categoryColor(CpuCategory category) const;
    QColor verdictColor(Verdict verdict) const;
};

enum class Shape { Circle, Square, Diamond, Up, Down, Right, Star };

/// That of an engine's points on a curve. Engines whose colours any reader could confuse have different ones.
Shape engineShape(int order);

/// `from`, moved by `fraction` of the way to `to`.
QColor blend(const QColor& from, const QColor& to, double fraction);

/// Near black or white, whichever reads better on `background`.
QColor textColorOn(const QColor& background);

/// Sized in pixels and unhinted, so that text takes the same room on the screen and in every export format.
QFont chartFont(int pixels, bool bold = false);

}  // namespace jsongauge::ui
