#pragma once

#include <QAction>
#include <QWidget>

namespace jsongauge::ui {

/// What the window shows before there is a run. The description of a sample or a load test is its action's tooltip.
QWidget* makeWelcome(QAction* open, const QList<QAction*>& samples, const QList<QAction*>& loadTests);

}  // namespace jsongauge::ui
