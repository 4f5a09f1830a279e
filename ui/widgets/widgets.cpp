#include "ui/widgets/widgets.h"

#include <QAbstractTextDocumentLayout>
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

QLabel* makeWrappingLabel(const char* look) {
    QLabel* label = makeLabel({}, look);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    return label;
}

QTextEdit* makeFittedText(const QString& name, int mostLines) {
    auto* text = new QTextEdit;
    text->setAccessibleName(name);
    text->setReadOnly(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->document()->setDocumentMargin(3);
    text->document()->setUndoRedoEnabled(false);
    // Until it is laid out, its default height would push the window past a small screen.
    text->setFixedHeight(text->fontMetrics().lineSpacing());
    QObject::connect(text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, text,
                     [text, mostLines](const QSizeF& size) {
                         const int most = mostLines * (text->fontMetrics().lineSpacing() + 1) + 6;
                         text->setFixedHeight(std::min(qCeil(size.height()), most));
                     });
    return text;
}

QTabBar* makeTabBar(const QString& name) {
    auto* bar = new QTabBar;
    bar->setAccessibleName(name);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    return bar;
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

QToolButton* makeChip(QAction* action) {
    auto* button = new QToolButton;
    button->setProperty("look", "chip");
    button->setDefaultAction(action);
    button->setAccessibleName(action->text().remove('&'));
    return button;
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
