#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>

#include <functional>
#include <initializer_list>

namespace jsongauge::ui {

/// A label that never reads its text as markup. `look` names a rule of the style sheet.
/// Give it no accessible name, which a screen reader would say in place of the text.
QLabel* makeLabel(const QString& text = {}, const char* look = "");

/// Such a label, which wraps to whatever width it gets.
QLabel* makeWrappingLabel(const char* look);

/// Read-only text that is as tall as its content up to `mostLines`, and then scrolls.
QTextEdit* makeFittedText(const QString& name, int mostLines);

/// Tabs that are as wide as their texts.
QTabBar* makeTabBar(const QString& name);

/// A button that triggers `action`, is enabled with it, and names its key in the tooltip.
QPushButton* makeButton(QAction* action, const QString& text, const char* look = "");

/// A small switch for a checkable action, which shows its icon text.
QToolButton* makeChip(QAction* action);

/// Layouts without margins. A null widget is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 6);
QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing = 6);
QWidget* widgetOf(QLayout* layout);

/// It starts at `sizes`, and remembers under `name` where the user puts it.
QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                        const QList<int>& sizes);

}  // namespace jsongauge::ui
