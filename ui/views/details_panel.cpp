#include "ui/views/details_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "core/model/imported.h"
#include "ui/style/condition_text.h"
#include "ui/style/load_text.h"
#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

Facts joined(Facts facts, const Facts& more) {
    facts.insert(facts.end(), more.begin(), more.end());
    return facts;
}

Facts figureFacts(const Result& result) {
    Facts facts;
    for (const std::string& skip : result.skips) {
        facts.emplace_back("Skips", toQt(skip));
    }
    if (const std::optional<Estimate> documents = result.documentsPerS()) {
        facts.emplace_back("Documents", toQt(formatNumber(documents->median) + "/s"));
    }
    for (const Metric& each : metrics) {
        if (const std::optional<double> value = result.figure(each.key); value && each.reach >= Metric::Reach::Screen) {
            facts.emplace_back(each.title, toQt(formatMetric(each, value) + each.per));
        }
    }
    for (const std::string& note : result.notes) {
        facts.emplace_back("Note", toQt(note));
    }
    for (const Difference& each : result.differences) {
        facts.emplace_back("Differs", toQt(differenceText(each)));
    }
    return facts;
}

QString htmlOf(const Result& result, const Properties& machine, const std::string& types) {
    const EngineInfo& engine = result.engine;
    const QString muted = Theme::current().mutedText.name();
    const Facts facts = joined({{"Verdict", outcomeText(result)}, {"Note", toQt(engine.caveat)}},
                               joined(loadFacts(result), figureFacts(result)));
    const Facts origin{
        {"Name", toQt(result.cell[imported::name])},
        {"Package", toQt(result.cell[imported::package])},
        {"File", toQt(result.cell[imported::file])},
        {"Version", toQt(engine.library + " " + engine.version).trimmed()},
        {"Toolchain", toQt(engine.toolchain)},
        {"Stack", toQt(result.cell[parameter::stack])},
        {"Samples", result.samples == 0                 ? QString()
                    : imported::isImported(result.cell) ? QString::number(result.samples)
                    : result.load()
                        ? toQt(formatCount(result.samples, "round"))
                        : QString::number(result.samples) + (result.samples == 1 ? " process" : " processes")},
    };
    // Long texts take the whole width.
    const auto section = [](const QString& label, const std::string& text, const QString& style = {}) -> QString {
        return text.empty() ? QString()
                            : "<p class='label' style='margin:6px 0 0 1px'>" + label.toHtmlEscaped() +
                                  "</p><p style='margin:0 0 0 1px;" + style + "'>" + literalHtml(toQt(text)) + "</p>";
    };
    QString figures = factsHtml(result.load() ? facts : joined(facts, origin));
    if (result.load()) {
        for (const auto& [route, latency] : result.load()->latencyByRoute) {
            const auto counts = result.load()->countsByRoute.find(route);
            const std::string share = counts == result.load()->countsByRoute.end()
                                          ? ""
                                          : formatPercent(result.load()->shareOf(counts->second)) +
                                                " of the replies, " + formatCount(counts->second.errors, "error") +
                                                ", ";
            figures += section(oneLine(route), share + "p50 " + formatDuration(latency.p50Ns) + ", p99 " +
                                                   (latency.p99Ns ? formatDuration(*latency.p99Ns) : dash));
        }
        figures += factsHtml(origin);
    }
    const QString conditions = factsHtml(conditionFacts(machine));
    return "<style>.label { color: " + muted + " }</style>" + figures + section("Settings", engine.settings) +
           section("Build flags", engine.buildFlags) + section("Code", result.code, "font-family:monospace") +
           (conditions.isEmpty() ? "" : "<p style='margin:6px 0 0 1px'><b>Conditions of the run</b></p>") + conditions +
           section("Types", types, "font-family:monospace");
}

}  // namespace

DetailsPanel::DetailsPanel(Session& session)
    : session_(session), highlight_(session.highlight), name_(makeWrappingLabel("heading")) {
    copyCode_ = session_.commands.on(Command::CopyCode, this, [this] {
        QGuiApplication::clipboard()->setText(toQt(shown()->code));
        emit session_.announced("Copied the code of " + oneLine(shown()->cell.series));
    });
    copyCode_->setToolTip("Copy the import, the version and the call that was measured");
    copyTypes_ = session_.commands.on(Command::CopyTypes, this, [this] {
        QGuiApplication::clipboard()->setText(toQt(shownTypes()));
        emit session_.announced("Copied the types of " + oneLine(group_->corpus->name));
    });
    copyTypes_->setToolTip("Copy the declarations that were inferred from the file. They end the details");
    anyShare_ = makeWrappingLabel("muted");
    QHBoxLayout* types = makeRow({anyShare_, makeButton(copyTypes_, "copy types", "link")});
    types->setStretch(0, 1);
    types->setContentsMargins(0, 0, 4, 0);
    typesLine_ = widgetOf(types);
    setProperty("look", "card");
    text_->setAccessibleName("Details");
    text_->setReadOnly(true);
    text_->document()->setDocumentMargin(0);

    QHBoxLayout* heading = makeRow({name_, makeButton(copyCode_, "Copy the code")});
    heading->setStretch(0, 1);
    heading->setContentsMargins(0, 0, 4, 0);
    QVBoxLayout* column = makeColumn({typesLine_, text_}, 4);
    column->insertLayout(0, heading);
    column->setContentsMargins(10, 6, 2, 4);
    setLayout(column);
    connect(&highlight_, &Highlight::selectionChanged, this, &DetailsPanel::refresh);
    refresh();
}

void DetailsPanel::setGroup(std::shared_ptr<const Group> group, const Properties& machine) {
    machine_ = machine;
    group_ = std::move(group);
    refresh();
}

const Result* DetailsPanel::shown() const {
    for (const std::size_t index : group_->ranking) {
        if (highlight_.selects(group_->results[index].cell.series)) {
            return &group_->results[index];
        }
    }
    return group_->ranking.empty() ? nullptr : &group_->results[group_->ranking.front()];
}

std::string DetailsPanel::shownTypes() const {
    const Result* result = shown();
    if (result == nullptr || !group_->corpus || valueOf(group_->parameters, parameter::model) != nameOf(Model::Typed)) {
        return {};
    }
    return result->engine.language == "Go" ? group_->corpus->goTypes
                                           : valueOf(group_->corpus->engineTypes, result->engine.id);
}

void DetailsPanel::refresh() {
    const std::string types = shownTypes();
    copyTypes_->setEnabled(!types.empty());
    typesLine_->setVisible(!types.empty());
    anyShare_->setText(!types.empty() && group_->corpus->anyShare >= 0.005
                           ? toQt(formatPercent(*group_->corpus->anyShare)) + " left generic"
                           : QString());
    const Result* result = shown();
    // A line may break before each change of a variant.
    const QString name =
        result != nullptr ? oneLine(result->cell.series).replace('@', QStringLiteral("\u200b@")) : QString();
    const QString html = result != nullptr ? htmlOf(*result, machine_, types) : QString();
    copyCode_->setEnabled(result != nullptr && !result->code.empty());
    // A live run must not take the reader's place or selection away.
    if (html != html_) {
        const int place = name == name_->text() ? text_->verticalScrollBar()->value() : 0;
        html_ = html;
        text_->setHtml(html);
        text_->verticalScrollBar()->setValue(place);
    }
    name_->setText(name);
}

void DetailsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && layout() != nullptr) {
        refresh();
    }
    QFrame::changeEvent(event);
}

}  // namespace jsongauge::ui
