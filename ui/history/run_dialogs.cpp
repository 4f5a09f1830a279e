#include "ui/history/run_dialogs.h"

#include <QMessageBox>
#include <QTextBrowser>

#include "core/analysis/report/units.h"
#include "ui/history/run_list.h"
#include "ui/style/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

JobLane* makeLane(QDialog& dialog, QLabel* problem) {
    auto* lane = new JobLane;
    lane->setParent(&dialog);
    QObject::connect(lane, &JobLane::failed, problem, &QLabel::setText);
    return lane;
}

void enableWithSelection(QPushButton* button, RunList* list) {
    const auto enable = [=] { button->setEnabled(list->view().selectionModel()->hasSelection()); };
    QObject::connect(list->view().selectionModel(), &QItemSelectionModel::selectionChanged, button, enable);
    QObject::connect(list, &RunList::listed, button, enable);
    QObject::connect(&list->view(), &QListView::doubleClicked, button, &QPushButton::click);
    enable();
}

void confirmErasing(QDialog& dialog, const std::function<void()>& erase) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Erase the Deleted Runs",
                                "Erase all the deleted runs? This cannot be undone.", QMessageBox::Cancel, &dialog);
    QObject::connect(box->addButton("Erase", QMessageBox::DestructiveRole), &QPushButton::clicked, &dialog, erase);
    box->setDefaultButton(QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace

void editNameAndNote(QWidget& window, const History& history, const RunSummary& run,
                     const std::function<void()>& saved) {
    QDialog* dialog = makeDialog(window, "Name and Note of Run " + QString::number(run.id), {520, 260});
    QLineEdit* name = makeLine("Name", oneLine(run.title));
    name->setText(toQt(run.name));
    auto* note = new QPlainTextEdit(toQt(run.note));
    note->setAccessibleName("Note");
    note->setTabChangesFocus(true);
    QFormLayout* form = makeFormLayout();
    form->addRow("&Name", name);
    form->addRow("N&ote", note);
    QPushButton* save = makeDialogButton("&Save", true);
    JobLane* lane = makeLane(*dialog, openDialog(*dialog, widgetOf(form), "Cancel", {save}));
    name->setFocus();
    QObject::connect(save, &QPushButton::clicked, lane, [=, id = run.id] {
        lane->add([=, words = std::pair(name->text().toStdString(), note->toPlainText().toStdString())] {
            history.describe(id, words.first, words.second);
            return [=] {
                saved();
                dialog->accept();
            };
        });
    });
}

void pickRunToCompare(QWidget& window, const History& history, const RunSummary& with,
                      const std::function<void(RunId)>& picked) {
    QDialog* dialog = makeDialog(window, "Compare Run " + QString::number(with.id) + " With", {520, 380});
    auto* list = new RunList(history, "The other run");
    QPushButton* compare = makeDialogButton("&Compare", true);
    QObject::connect(list, &RunList::failed, openDialog(*dialog, list, "Cancel", {compare}), &QLabel::setText);
    // Most often it is the run before.
    QObject::connect(list, &RunList::listed, list, [list, id = with.id] {
        const int own = list->model().indexOf(id).row();
        const QModelIndex before = list->model().index(own + 1);
        list->view().setCurrentIndex(before.isValid() ? before : list->model().index(own - 1));
    });
    enableWithSelection(compare, list);
    QObject::connect(compare, &QPushButton::clicked, dialog, [=] {
        picked(list->selected().front());
        dialog->accept();
    });
    list->field().setFocus();
    list->refresh();
}

void showDeletedRuns(QWidget& window, const History& history, const std::function<void()>& restored) {
    QDialog* dialog = makeDialog(window, "Deleted Runs", {520, 380});
    auto* list = new RunList(history, "Deleted in the last " + QString::number(daysInTheBin) + " days", true);
    list->view().setSelectionMode(QAbstractItemView::ExtendedSelection);
    QPushButton* erase = makeDialogButton("&Erase All…");
    QPushButton* restore = makeDialogButton("&Restore", true);
    QLabel* problem = openDialog(*dialog, list, "Close", {erase, restore});
    JobLane* lane = makeLane(*dialog, problem);
    QObject::connect(list, &RunList::failed, problem, &QLabel::setText);
    QObject::connect(lane, &JobLane::finished, list, &RunList::refresh);
    enableWithSelection(restore, list);
    QObject::connect(restore, &QPushButton::clicked, lane, [=] {
        lane->add([=, runs = list->selected()] {
            history.restore(runs);
            return restored;
        });
    });
    QObject::connect(erase, &QPushButton::clicked, lane, [=] {
        confirmErasing(*dialog, [=] {
            lane->add([=] {
                history.purge();
                return JobLane::Delivery();
            });
        });
    });
    list->refresh();
}

void showDifferences(QWidget& window, const std::vector<RunDifference>& differences, RunId first, RunId second) {
    QString html = QString(
                       "<table cellpadding='4' width='100%'><tr><th></th><th align='left'>Run %1</th>"
                       "<th align='left'>Run %2</th></tr>")
                       .arg(first)
                       .arg(second);
    for (const RunDifference& difference : differences) {
        html += "<tr>";
        for (const std::string* text : {&difference.what, &difference.first, &difference.second}) {
            html += "<td>" + literalHtml(oneLine(text->empty() ? dash : *text)) + "</td>";
        }
        html += "</tr>";
    }
    auto* table = new QTextBrowser;
    table->setAccessibleName("Differences");
    table->setHtml(html + "</table>");
    openDialog(*makeDialog(window, "What Differs", {720, 340}), table, "Close", {});
}

}  // namespace jsongauge::ui
