#pragma once

#include <QAction>
#include <QWidget>

namespace jsongauge::ui {

/// What the window shows before there is a run. A sample's description is its action's tooltip.
QWidget* makeWelcome(QAction* open, const QList<QAction*>& samples);

}  // namespace jsongauge::ui
