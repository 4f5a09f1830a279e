#include "ui/export/report_commands.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>

#include "core/exchange/export/front_matter.h"
#include "core/model/error.h"
#include "ui/style/text.h"
#include "ui/widgets/folders.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr const char* withCorporaFilter = "Whole run with the content of its files (*.json)";

QStringList filtersFor(const Report& report) {
    QStringList filters;
    for (const Writer& writer : writers()) {
        const bool fits = writer.needs != Writer::Needs::Payloads || report.summary.kind == RunKind::Load;
        if (fits && (!report.comparedWith() || writer.takesComparisons())) {
            filters << QString("%1 (*%2)").arg(writer.title, writer.extension);
        }
    }
    const auto isUsers = [](const CorpusInfo& corpus) { return corpus.sampleName().empty(); };
    if (!report.comparedWith() && std::ranges::any_of(report.corpora, isUsers)) {
        filters << withCorporaFilter;
    }
    return filters;
}

QString suffixOf(const QString& filter) {
    return filter.section('.', -1).chopped(1);
}

}  // namespace

ReportCommands::ReportCommands(Session& session)
    : QObject(&session.window), session_(session), workspace_(session.workspace) {
    session.commands.on(Command::ExportReport, this, [this] { askForFile(); })
        ->setToolTip("Export as HTML, Markdown, CSV, Go benchmarks, a k6 script or a whole run");
    session.commands.on(Command::CopyMarkdown, this, [this] { copy(toMarkdown, "Copied the report as Markdown"); });
    session.commands.on(Command::CopySummary, this, [this] { copy(summaryOf, "Copied the summary"); });
    connect(&drawing_, &QTimer::timeout, this, &ReportCommands::advance);
    connect(&session, &Session::reportChanged, this, &ReportCommands::enableCommands);
    session.watch(lane_);
    enableCommands();
}

ReportCommands::~ReportCommands() {
    stop_.request_stop();
}

void ReportCommands::enableCommands() {
    const bool any = session_.report()->summary.id != 0;
    session_.commands[Command::ExportReport]->setEnabled(any && !job_);
    session_.commands[Command::CopyMarkdown]->setEnabled(any);
    session_.commands[Command::CopySummary]->setEnabled(any);
}

void ReportCommands::askForFile() {
    const std::shared_ptr<const Report> report = session_.report();
    auto* dialog = new QFileDialog(&session_.window, "Export Report", exportFolder().path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filtersFor(*report));
    dialog->selectNameFilter(QSettings().value("export/reportFilter").toString());
    const auto followFilter = [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); };
    followFilter(dialog->selectedNameFilter());
    const QString first = report->comparedWith() ? QString("%1-and-").arg(report->comparedWith()->id) : QString();
    dialog->selectFile(QString("run-%1%2.%3").arg(first).arg(report->summary.id).arg(dialog->defaultSuffix()));
    connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, report](const QString& name) {
        const QString filter = dialog->selectedNameFilter();
        QSettings settings;
        rememberExportFolder(name);
        // Corpora are private, so each export has to ask for them anew.
        if (filter != withCorporaFilter) {
            settings.setValue("export/reportFilter", filter);
        }
        start(report, {.file = toPath(name), .withCorpora = filter == withCorporaFilter});
    });
    dialog->open();
}

void ReportCommands::start(std::shared_ptr<const Report> report, ExportRequest request) {
    Job& job = job_.emplace(Job{std::move(report), std::move(request)});
    if (const Writer* writer = writerFor(job.request.file);
        writer != nullptr && writer->needs == Writer::Needs::Charts) {
        job.illustrator.emplace(*job.report);
    }
    emit session_.announced("Exporting…");
    drawing_.start();
    enableCommands();
}

void ReportCommands::advance() {
    try {
        if (job_->illustrator && job_->illustrator->drawNext()) {
            return;
        }
        job_->request.charts = job_->illustrator ? job_->illustrator->take() : std::vector<Illustration>();
        lane_.add([this, report = job_->report, request = std::move(job_->request), stop = stop_.get_token()] {
            QStringList said{"Saved " + oneLine(request.file.string())};
            for (const std::string& notice : exportReport(workspace_, *report, request, stop)) {
                said << oneLine(notice);
            }
            return [this, said] { emit session_.announced(joinParts(said)); };
        });
    } catch (const Error& error) {
        emit session_.failed(toQt(error.what()));
    }
    drawing_.stop();
    job_.reset();
    enableCommands();
}

void ReportCommands::copy(std::string (*write)(const Report&), const QString& message) {
    lane_.add([=, this, report = session_.report()] {
        return [=, this, text = toQt(write(*report))] {
            QGuiApplication::clipboard()->setText(text);
            emit session_.announced(message);
        };
    });
}

}  // namespace jsongauge::ui
