#include "ui/views/load_page.h"

#include <QFrame>

#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

QWidget* makeLoadPage(Session& session) {
    QLabel* words = makeWrappingLabel("");
    words->setText(
        "A server also spends time on HTTP and in the kernel, so it gains less than its codec does, and the ranking "
        "can flip.\n\n"
        "The check serves and posts your files on this machine, as one mix and by their weights, with today's codec "
        "and with the pick. It leaves out files with documents of over 1 MB. The result is a run of its own.");
    auto* page = new QFrame;
    page->setProperty("look", "card");
    QVBoxLayout* column = makeColumn({words}, 12);
    column->addLayout(makeRow({makeButton(session.commands[Command::CheckUnderLoad], "Check under load…", "primary"),
                               makeButton(session.commands[Command::LoadTest], "Another load test…"),
                               makeButton(session.commands[Command::Worth], "What it is worth…"), nullptr}));
    column->addStretch(1);
    column->setContentsMargins(16, 10, 16, 12);
    page->setLayout(column);
    return page;
}

}  // namespace jsongauge::ui
