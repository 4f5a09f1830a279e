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

/// Adds an entry to `menu`, which must be the window's or hang from it for the key to work.
QAction* addCommand(QMenu& menu, const QString& text, const QString& key, const std::function<void()>& run);

/// A check box and a menu entry that always agree. The entry is a child of the box.
QCheckBox* makeOption(QMenu& menu, const QString& entry, const QString& key, const QString& text);

/// Layouts without margins. A null widget is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 6);
QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing = 6);
QWidget* widgetOf(QLayout* layout);

/// It starts at `sizes`, and remembers under `name` where the user puts it.
QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                        const QList<int>& sizes);

}  // namespace jsongauge::ui
