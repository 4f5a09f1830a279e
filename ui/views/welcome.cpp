#include "ui/views/welcome.h"

#include <QGridLayout>

#include "ui/views/widgets.h"

namespace jsongauge::ui {

QWidget* makeWelcome(QAction* open, const QList<QAction*>& samples) {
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
    for (int row = 0; row < samples.size(); ++row) {
        grid->addWidget(makeButton(samples[row], samples[row]->text()), row, 0);
        grid->addWidget(makeLabel(samples[row]->toolTip(), "muted"), row, 1);
    }

    QVBoxLayout* column = makeColumn({nullptr}, 14);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{icon, makeLabel("Drop a JSON file here", "title"), explanation,
                                         makeButton(open, "Open a file…", "primary"), makeLabel(),
                                         makeLabel("Or try a built-in sample", "heading"), widgetOf(grid)}) {
        column->addWidget(widget, 0, Qt::AlignHCenter);
    }
    column->addStretch(1);
    auto* page = new QFrame;
    page->setProperty("look", "dropZone");
    page->setLayout(column);
    return page;
}

}  // namespace jsongauge::ui
