#include "ui/window/welcome.h"

#include <QGridLayout>

#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

void addChoices(QGridLayout& grid, const QString& heading, const QList<QAction*>& actions) {
    QLabel* label = makeLabel(heading, "heading");
    label->setContentsMargins(0, 10, 0, 2);
    grid.addWidget(label, grid.rowCount(), 0, 1, 2, Qt::AlignHCenter);
    for (QAction* action : actions) {
        const int row = grid.rowCount();
        grid.addWidget(makeButton(action, action->text()), row, 0);
        grid.addWidget(makeLabel(action->toolTip(), "muted"), row, 1);
    }
}

}  // namespace

QWidget* makeWelcome(QAction* open, const QList<QAction*>& samples, const QList<QAction*>& loadTests) {
    QLabel* icon = makeLabel();
    icon->setPixmap(QIcon(":/icons/jsongauge.svg").pixmap(72));
    QLabel* explanation = makeLabel(
        "Every engine decodes and encodes it. You see which is faster, how sure that is,\n"
        "where the CPU time goes, and whether your data comes through unchanged.\n"
        "Folders and pasted text work too. Nothing leaves this machine.",
        "muted");
    explanation->setAlignment(Qt::AlignCenter);

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    addChoices(*grid, "Or try a built-in sample", samples);
    addChoices(*grid, "Or see whether a codec would slow an HTTP API, and why", loadTests);

    QVBoxLayout* column = makeColumn({nullptr}, 14);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{icon, makeLabel("Drop a JSON file here", "title"), explanation,
                                         makeButton(open, "Open a file…", "primary"), widgetOf(grid)}) {
        column->addWidget(widget, 0, Qt::AlignHCenter);
    }
    column->addStretch(1);
    auto* page = new QFrame;
    page->setProperty("look", "dropZone");
    page->setLayout(column);
    return page;
}

}  // namespace jsongauge::ui
