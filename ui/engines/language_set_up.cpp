#include "ui/engines/language_set_up.h"

#include "core/analysis/report/languages.h"
#include "core/workspace/own_engines.h"
#include "ui/engines/task_log.h"
#include "ui/style/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

QString offerOf(const std::vector<EngineInfo>& waiting) {
    QStringList titles;
    for (const EngineInfo& engine : waiting) {
        titles << oneLine(engine.shownTitle());
    }
    const std::string& fetcher = waiting.front().fetcher;
    return QString("Not set up yet: %1. %2")
        .arg(titles.join(", "),
             fetcher.empty() ? "Nothing needs to be downloaded."
                             : QString("Your own %1 downloads the libraries, once, and the engines are kept in your "
                                       "cache folder. Your files are not sent anywhere.")
                                   .arg(toQt(fetcher)));
}

}  // namespace

void askAboutLanguage(Session& session, const std::string& language) {
    const std::vector<EngineInfo> waiting = awaitingSetUp(session.choices.engines.all(), language);
    if (!session.choices.askAbout(language) && waiting.empty()) {
        emit session.announced("No " + oneLine(language) + " engine is available");
        session.commands[Command::ManageEngines]->trigger();
    }
    if (waiting.empty()) {
        return;
    }
    QDialog* dialog = makeDialog(session.window, "Set up " + oneLine(language), {560, 300});
    QLabel* offer = makeWrappingLabel({});
    offer->setText(offerOf(waiting));
    auto* log = new TaskLog(session.workspace);
    QPushButton* start = makeDialogButton(waiting.front().fetcher.empty() ? "Set up" : "Download and set up", true);
    QLabel* problem = openDialog(*dialog, widgetOf(makeColumn({offer, log})), "Cancel", {start});
    const auto enable = [=, &session] {
        start->setEnabled(!log->busy() && !session.queue.busy());
        problem->setText(session.queue.busy() ? "A build would disturb the run; wait for its end." : "");
    };
    enable();
    QObject::connect(log, &TaskLog::busyChanged, dialog, enable);
    QObject::connect(&session.queue, &RunQueue::stateChanged, dialog, enable);
    QObject::connect(log, &TaskLog::enginesListed, &session.reader, &StoreReader::enginesListed);
    QObject::connect(start, &QPushButton::clicked, dialog, [=, &session] {
        log->start([=, &session](Workspace& workspace, const Task& task) {
            setUpLanguage(workspace, language, task);
            return [=, &session] {
                session.choices.askAbout(language);
                // Otherwise the log has a failure to read.
                if (awaitingSetUp(session.choices.engines.all(), language).empty()) {
                    dialog->accept();
                }
            };
        });
    });
}

}  // namespace jsongauge::ui
