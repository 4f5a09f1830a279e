#include "ui/window/welcome.h"

#include <QFrame>
#include <QToolButton>

#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// A button for each entry of the menu of languages, which it follows.
QWidget* makeLanguageChoice(Session& session) {
    QHBoxLayout* row = makeRow({makeLabel("I write")}, 8);
    QWidget* choice = widgetOf(row);
    QObject::connect(&session.choices, &Choices::changed, choice,
                     [row, choice, &menu = session.commands[Menu::Languages]] {
                         const QList<QToolButton*> buttons = choice->findChildren<QToolButton*>();
                         if (std::ranges::equal(buttons, menu.actions(), {}, &QToolButton::defaultAction)) {
                             return;
                         }
                         qDeleteAll(buttons);
                         for (QAction* action : menu.actions()) {
                             QToolButton* button = makeChip(action);
                             button->setProperty("look", "language");
                             row->addWidget(button);
                         }
                     });
    return choice;
}

QWidget* makeLinks(const QString& lead, const QList<QAction*>& actions) {
    QHBoxLayout* row = makeRow({makeLabel(lead, "muted")}, 10);
    for (QAction* action : actions) {
        row->addWidget(makeButton(action, action->text(), "link"));
    }
    return widgetOf(row);
}

}  // namespace

QWidget* makeWelcome(Session& session) {
    const Commands& commands = session.commands;
    QLabel* icon = makeLabel();
    icon->setPixmap(QIcon(":/icons/jsongauge.svg").pixmap(72));
    QLabel* explanation = makeLabel(
        "You learn which codec to use, what you gain, and whether it changes your data.\nFolders, HAR files and pasted "
        "text work "
        "too. Nothing leaves this machine.",
        "muted");
    explanation->setAlignment(Qt::AlignCenter);
    QVBoxLayout* column = makeColumn({nullptr}, 16);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             icon, makeLabel("Drop your JSON files here", "title"), explanation, makeLanguageChoice(session),
             makeButton(commands[Command::Open], "Open files…", "primary"),
             makeLinks("Or try a sample:", commands[Menu::Samples].actions()),
             makeLinks("Or see whether a codec would slow an HTTP API:",
                       {commands[Command::NotesRead], commands[Command::NotesWrite], commands[Command::LoadTest]})}) {
        column->addWidget(widget, 0, Qt::AlignHCenter);
    }
    column->addStretch(1);
    auto* page = new QFrame;
    page->setProperty("look", "dropZone");
    page->setLayout(column);
    return page;
}

}  // namespace jsongauge::ui
