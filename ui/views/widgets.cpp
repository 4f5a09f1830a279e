#include "ui/views/widgets.h"

#include <QSettings>

namespace jsongauge::ui {
namespace {

template <typename Layout>
Layout* fill(Layout* layout, std::initializer_list<QWidget*> widgets, int spacing) {
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

}  // namespace

QLabel* makeLabel(const QString& text, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("look", look);
    return label;
}

QPushButton* makeButton(QAction* action, const QString& text, const char* look) {
    auto* button = new QPushButton(text);
    button->setProperty("look", look);
    button->setToolTip(action->toolTip() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ")");
    button->setAccessibleName(action->iconText());
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QAction* addCommand(QMenu& menu, const QString& text, const QString& key, const std::function<void()>& run) {
    QAction* action = menu.addAction(text);
    action->setShortcut(QKeySequence(key));
    QObject::connect(action, &QAction::triggered, &menu, run);
    return action;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    return fill(new QHBoxLayout, widgets, spacing);
}

QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing) {
    return fill(new QVBoxLayout, widgets, spacing);
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                        const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->setSizes(sizes);
    const QString setting = "splitters/" + name;
    splitter->restoreState(QSettings().value(setting).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, setting] { QSettings().setValue(setting, splitter->saveState()); });
    return splitter;
}

}  // namespace jsongauge::ui
