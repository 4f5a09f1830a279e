#include "ui/engines/engine_list.h"

#include "core/workspace/own_engines.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

TaskLog::Job checkJob(TaskLog& log, const std::string& id) {
    return [&log, id](Workspace& workspace, const Task& task) {
        return [&log, id, steps = checkEngine(workspace, id, task)] {
            QStringList failures;
            for (const CheckStep& step : steps) {
                const QString line = QString(nameOf(step.status)).leftJustified(8) + oneLine(step.name) +
                                     (step.detail.empty() ? "" : ": " + oneLine(step.detail));
                if (step.status == CheckStep::Status::Failed) {
                    failures << line;
                } else {
                    log.say(line);
                }
            }
            // Last, where the log has scrolled to.
            log.say(failures.isEmpty() ? oneLine(id) + " keeps to the protocol." : failures.join('\n'));
        };
    };
}

EngineList::EngineList(TaskLog& log) : log_(log) {
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    setUp_->setToolTip("Install a Python engine in your cache folder, or build a variant again");
    check_->setToolTip("Test it against the engine protocol");
    QVBoxLayout* column = makeColumn({table_});
    column->addLayout(makeRow({nullptr, remove_, check_, setUp_}));
    setLayout(column);
    setFocusProxy(table_);

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EngineList::enableButtons);
    connect(setUp_, &QPushButton::clicked, this, &EngineList::setUp);
    connect(check_, &QPushButton::clicked, this, [this] { log_.start(checkJob(log_, selected()->id)); });
    connect(remove_, &QPushButton::clicked, this, &EngineList::remove);
    enableButtons();
}

void EngineList::setEngines(std::vector<EngineInfo> engines) {
    const std::string before = selected() != nullptr ? selected()->id : "";
    table_->clearSelection();
    engines_ = std::move(engines);
    std::vector<QStringList> rows;
    for (const EngineInfo& engine : engines_) {
        // What follows the cause is the way to this very table.
        const std::string state = engine.unavailable.substr(0, engine.unavailable.find("; run `jsongauge"));
        rows.push_back({oneLine(engine.id), oneLine(engine.language),
                        engine.origin.empty() ? "included" : oneLine(engine.origin),
                        oneLine(engine.available() ? engine.version : state)});
    }
    table_->setTexts({"Engine", "Language", "Origin", "Version"}, rows);
    if (const auto same = std::ranges::find(engines_, before, &EngineInfo::id); same != engines_.end()) {
        table_->selectRow(static_cast<int>(same - engines_.begin()));
    }
}

const EngineInfo* EngineList::selected() const {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &engines_.at(rows.front().row());
}

void EngineList::enableButtons() {
    const EngineInfo* engine = selected();
    setUp_->setEnabled(engine != nullptr && (!engine->available() || engine->origin.starts_with("variant")));
    check_->setEnabled(engine != nullptr);
    remove_->setEnabled(engine != nullptr && !engine->origin.empty());
}

void EngineList::setUp() {
    log_.start([this, id = selected()->id](Workspace& workspace, const Task& task) {
        return [this, engine = setUpEngine(workspace, id, task)] {
            log_.say(oneLine(engine.id + " is ready, version " + engine.version + "."));
        };
    });
}

void EngineList::remove() {
    log_.start([this, id = selected()->id](Workspace& workspace, const Task&) {
        removeEngine(workspace, id);
        return [this, id] { log_.say("Removed " + oneLine(id) + ". Its runs are kept."); };
    });
}

}  // namespace jsongauge::ui
