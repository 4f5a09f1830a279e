#include "ui/views/data_page.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/migration_text.h"
#include "core/system/files.h"
#include "ui/style/text.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/folders.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// Each thing that is done to the data, and the engines that do it. An empty one stands for those that do nothing.
std::map<std::string, std::vector<std::string>> enginesByChange(const Report& report) {
    std::map<std::string, std::vector<std::string>> byChange;
    std::map<std::string, bool> changes;
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            std::vector<std::string> found;
            if (result.outcome && result.outcome->verdict != Verdict::Exact &&
                result.outcome->verdict < Verdict::Unsupported) {
                found.push_back(group.name + " – " + outcomeText(result).toStdString());
            }
            std::ranges::transform(result.differences, std::back_inserter(found),
                                   [&](const Difference& each) { return group.name + " – " + differenceText(each); });
            for (const std::string& skip : result.throughput ? result.skips : std::vector<std::string>()) {
                found.push_back(
                    (result.cell.is(Op::Decode) ? "When decoding any file – " : "When encoding any file – ") + skip);
            }
            if (result.throughput || !found.empty()) {
                changes[titleOf(result)] |= !found.empty();
            }
            for (const std::string& change : found) {
                if (std::ranges::count(byChange[change], titleOf(result)) == 0) {
                    byChange[change].push_back(titleOf(result));
                }
            }
        }
    }
    for (const auto& [engine, any] : changes) {
        if (!any) {
            byChange[""].push_back(engine);
        }
    }
    return byChange;
}

QString dataHtml(const Report& report) {
    QString html;
    for (const auto& [change, engines] : enginesByChange(report)) {
        html += "<p style='margin:10px 0 0 0'><b>" +
                literalHtml(change.empty() ? "Same values, and no work left out" : oneLine(change)) + "</b><br>" +
                literalHtml(oneLine(listed(engines))) + "</p>";
    }
    return html;
}

QString migrationHtml(const Report& report) {
    constexpr std::array widths{22, 13, 21, 21, 23};
    QString html;
    for (const jsongauge::Table& table : changeTables(report)) {
        html += "<p style='margin:12px 0 2px 0'><b>" + literalHtml(oneLine(table.title)) + "</b><br>" +
                literalHtml(oneLine(table.notes.front())) +
                "</p><table width='100%' cellspacing='0' cellpadding='2'><tr>";
        for (std::size_t column = 0; column < widths.size(); ++column) {
            html += QString("<td width='%1%'><small>%2</small></td>")
                        .arg(widths[column])
                        .arg(toQt(table.columns[column].heading));
        }
        for (const std::vector<std::string>& row : table.rows) {
            html += "</tr><tr>";
            for (const std::string& cell : row) {
                html += "<td>" + literalHtml(oneLine(cell)) + "</td>";
            }
        }
        html += "</tr></table>";
    }
    return html.isEmpty() ? "Nothing changes, on your files or on the input that was made up for their types." : html;
}

/// Null unless the run has one.
const Result* todayIn(const Report& report) {
    const bool isOfCodecs = std::holds_alternative<CodecPlan>(report.plan) && report.measured() != nullptr;
    return isOfCodecs && !report.groups.empty() ? baselineOf(report.groups.front()) : nullptr;
}

}  // namespace

DataPage::DataPage(Session& session) : session_(session), target_(makeComboBox("The codec to switch to")) {
    const Commands& commands = session.commands;
    setProperty("look", "card");
    text_->setAccessibleName("Data changes");
    text_->setReadOnly(true);
    target_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    planning_ = widgetOf(makeRow({makeButton(commands[Command::Migrate], "Plan the switch to", "primary"), target_}));
    handOver_ = widgetOf(makeRow({makeButton(commands[Command::CopyCall], "Copy the call"),
                                  makeButton(commands[Command::SavePatch], "Save the patch…")}));
    QVBoxLayout* column = makeColumn({text_}, 12);
    column->addLayout(
        makeRow({planning_, handOver_, nullptr, makeButton(commands[Command::Probe], "Probe with odd inputs")}));
    column->setContentsMargins(16, 10, 16, 12);
    setLayout(column);
    commands.on(Command::Migrate, this, [this] { migrate(); })
        ->setToolTip("Find every change, the options that undo it, and what they cost");
    commands.on(Command::SavePatch, this, [this] { savePatch(); });
    commands.on(Command::CopyCall, this, [this] {
        QGuiApplication::clipboard()->setText(toQt(session_.report()->migration->call));
        emit session_.announced("Copied the call");
    });
    connect(target_, &QComboBox::activated, this, [this] { picked_ = true; });
    connect(&session, &Session::reportChanged, this, &DataPage::follow);
    follow();
}

void DataPage::follow() {
    const Report& report = *session_.report();
    const QString html = report.migration               ? migrationHtml(report)
                         : report.measured() != nullptr ? dataHtml(report)
                                                        : QString();
    if (std::exchange(html_, html) != html) {
        text_->setHtml(html);
    }
    // A run that has just begun has no result for today's codec yet.
    if (std::exchange(run_, report.summary.id) != run_ || target_->count() == 0) {
        offerCandidates(report);
    }
    if (!picked_ && report.answer) {
        target_->setCurrentIndex(std::max(0, target_->findData(toQt(report.answer->pick))));
    }
    planning_->setVisible(target_->count() > 0);
    handOver_->setVisible(report.migration.has_value());
    session_.commands[Command::Migrate]->setEnabled(target_->count() > 0);
    session_.commands[Command::CopyCall]->setEnabled(report.migration && !report.migration->call.empty());
    session_.commands[Command::SavePatch]->setEnabled(report.migration && !report.migration->patch.empty());
}

void DataPage::offerCandidates(const Report& report) {
    picked_ = false;
    target_->clear();
    const Result* today = report.migration ? nullptr : todayIn(report);
    for (const EngineInfo& engine : report.engines) {
        if (today != nullptr && engine.available() && engine.language == today->engine.language &&
            engine.id != today->engine.id) {
            target_->addItem(oneLine(engine.shownTitle()), toQt(engine.id));
        }
    }
}

void DataPage::migrate() {
    const Report& report = *session_.report();
    const auto& measured = std::get<CodecPlan>(report.plan);
    session_.choices.adoptFiles(report);
    session_.queue.add(
        {.listed = session_.choices.files.checked()},
        CodecPlan{.engines = {todayIn(report)->engine.id, target_->currentData().toString().toStdString()},
                  .models = {std::ranges::max(measured.models)},
                  .goType = measured.goType,
                  .isMigration = true});
}

void DataPage::savePatch() {
    const std::string patch = session_.report()->migration->patch;
    const QString file = QFileDialog::getSaveFileName(this, "Save the Patch", exportFolder().filePath("tags.patch"));
    try {
        if (!file.isEmpty()) {
            writeFileAtomically(toPath(file), patch);
            rememberExportFolder(file);
            emit session_.announced("Saved " + file + "; git apply takes it in the module's folder");
        }
    } catch (const Error& error) {
        emit session_.failed(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
