#include "ui/engines/engine_list.h"

#include <QHeaderView>

#include "core/workspace/own_engines.h"
#include "ui/style/text.h"
#include "ui/widgets/item_views.h"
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
    table_->setAccessibleName("All engines");
    table_->setHorizontalHeaderLabels({"Engine", "Language", "Origin", "Version"});
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(itemHeight);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setMaximumSectionSize(220);
    table_->horizontalHeader()->setStretchLastSection(true);
    setUp_->setToolTip("Install a Python engine in your cache folder, or build a variant again");
    check_->setToolTip("Test it against the engine protocol");
    QVBoxLayout* column = makeColumn({table_});
    column->addLayout(makeRow({nullptr, remove_, check_, setUp_}));
    setLayout(column);
    setFocusProxy(table_);

    connect(table_, &QTableWidget::itemSelectionChanged, this, &EngineList::enableButtons);
    connect(setUp_, &QPushButton::clicked, this, &EngineList::setUp);
    connect(check_, &QPushButton::clicked, this, [this] { log_.start(checkJob(log_, selected()->id)); });
    connect(remove_, &QPushButton::clicked, this, &EngineList::remove);
    enableButtons();
}

void EngineList::setEngines(std::vector<EngineInfo> engines) {
    const std::string before = selected() != nullptr ? selected()->id : "";
    table_->setRowCount(0);
    engines_ = std::move(engines);
    table_->setRowCount(static_cast<int>(engines_.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const EngineInfo& engine = engines_[row];
        // What follows the cause is the way to this very table.
        const std::string state = engine.unavailable.substr(0, engine.unavailable.find("; run `jsongauge"));
        int column = 0;
        for (const std::string& text : {engine.id, engine.language, engine.origin.empty() ? "included" : engine.origin,
                                        engine.available() ? engine.version : state}) {
            auto* item = new QTableWidgetItem(oneLine(text));
            item->setToolTip(tooltipHtml(
                toQt(engine.id),
                {{"Unavailable", toQt(state)}, {"Origin", toQt(engine.origin)}, {"Settings", toQt(engine.settings)}}));
            table_->setItem(row, column++, item);
        }
        if (engine.id == before) {
            table_->selectRow(row);
        }
    }
    for (int column = 0; column < table_->columnCount() - 1; ++column) {
        table_->resizeColumnToContents(column);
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
