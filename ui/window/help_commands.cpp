#include "ui/window/help_commands.h"

#include <QApplication>
#include <QMessageBox>
#include <QPointer>
#include <QShortcut>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

struct ListedCommand {
    QPointer<QAction> action;
    QStringList texts;
};

QString plainTitle(const QAction& action) {
    return action.text().remove('&');
}

void collect(const QWidget& menu, const QString& path, std::vector<ListedCommand>& commands) {
    for (QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            collect(*inner, (path.isEmpty() ? path : path + " › ") + plainTitle(*action), commands);
        } else if (!action->isSeparator()) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            commands.push_back({action, {plainTitle(*action), key, path + (action->isEnabled() ? "" : " (not now)")}});
        }
    }
}

void findCommand(const QWidget& menuBar, QWidget& window) {
    std::vector<ListedCommand> commands;
    collect(menuBar, {}, commands);
    QDialog* dialog = makeDialog(window, "Commands and Keys", {720, 480});
    QLineEdit* field = makeLine("Search the commands", "search: export, zoom, load…");
    auto* table = new TextTable("Commands");
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    QPushButton* perform = makeDialogButton("&Do It", true);

    const auto listed = std::make_shared<std::vector<ListedCommand>>();
    const auto enable = [=] {
        const int row = table->currentIndex().row();
        perform->setEnabled(row >= 0 && row < std::ssize(*listed) && (*listed)[row].action &&
                            (*listed)[row].action->isEnabled());
    };
    const auto filter = [=](const QString& query) {
        const QStringList words = query.split(' ', Qt::SkipEmptyParts);
        *listed = commands;
        std::erase_if(*listed, [&](const ListedCommand& command) {
            return std::ranges::any_of(words, [&](const QString& word) {
                return !command.texts.join(' ').contains(word, Qt::CaseInsensitive);
            });
        });
        std::vector<QStringList> rows;
        std::ranges::transform(*listed, std::back_inserter(rows), &ListedCommand::texts);
        table->setTexts({"Command", "Key", "Menu"}, rows);
        table->selectRow(0);
        enable();
    };
    QObject::connect(field, &QLineEdit::textChanged, table, filter);
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentChanged, perform, enable);
    QObject::connect(table, &QTableView::doubleClicked, perform, &QPushButton::click);
    QObject::connect(perform, &QPushButton::clicked, dialog, [=] {
        const QPointer<QAction> action = (*listed)[table->currentIndex().row()].action;
        dialog->accept();
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    });
    for (const auto& [key, step] : {std::pair{Qt::Key_Up, -1}, std::pair{Qt::Key_Down, 1}}) {
        new QShortcut(
            key, field, table, [table, rows = step] { table->selectRow(table->currentIndex().row() + rows); },
            Qt::WidgetShortcut);
    }
    filter({});
    openDialog(*dialog, widgetOf(makeColumn({field, table})), "Close", {perform});
    field->setFocus();
}

}  // namespace

void addHelpCommands(Session& session) {
    QMainWindow& window = session.window;
    session.commands.on(Command::FindCommand, &window, [&window] { findCommand(*window.menuBar(), window); });
    session.commands.on(Command::About, &window, [&window] {
        QMessageBox::about(&window, "About jsongauge",
                           "jsongauge " + QApplication::applicationVersion() +
                               "\n\nCompares JSON codecs on your own files.\n\n"
                               "Free software under the GNU GPL, version 3 or later, with no warranty. "
                               "Built with Qt and QCustomPlot.");
    });
}

}  // namespace jsongauge::ui
