#include "ui/export/report_commands.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>

#include "core/model/error.h"
#include "ui/style/text.h"
#include "ui/widgets/folders.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr const char* withCorporaFilter = "Whole run with the content of its corpora (*.json)";

QStringList filtersFor(const Report& report) {
    QStringList filters;
    for (const Writer& writer : writers()) {
        if (!report.comparedWith() || writer.takesComparisons()) {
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

ReportCommands::ReportCommands(const Workspace& workspace, const Menus& menus, QWidget* window)
    : QObject(window),
      workspace_(workspace),
      window_(window),
      export_(addCommand(menus.file, "Export &Report…", "Ctrl+Alt+E", [this] { askForFile(); })),
      copy_(addCommand(menus.edit, "Copy Report as Mar&kdown", "Ctrl+Alt+C", [this] { copyMarkdown(); })) {
    export_->setToolTip("Export as HTML, Markdown, CSV, Go benchmarks or a whole run");
    connect(&drawing_, &QTimer::timeout, this, &ReportCommands::advance);
    connect(&lane_, &JobLane::failed, this, &ReportCommands::failed);
    enableCommands();
}

ReportCommands::~ReportCommands() {
    stop_.request_stop();
}

void ReportCommands::setReport(std::shared_ptr<const Report> report) {
    report_ = std::move(report);
    enableCommands();
}

void ReportCommands::enableCommands() {
    export_->setEnabled(report_ && !job_);
    copy_->setEnabled(report_ != nullptr);
}

void ReportCommands::askForFile() {
    auto* dialog = new QFileDialog(window_, "Export Report", exportFolder().path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filtersFor(*report_));
    dialog->selectNameFilter(QSettings().value("export/reportFilter").toString());
    const auto followFilter = [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); };
    followFilter(dialog->selectedNameFilter());
    const QString first = report_->comparedWith() ? QString("%1-and-").arg(report_->comparedWith()->id) : QString();
    dialog->selectFile(QString("run-%1%2.%3").arg(first).arg(report_->summary.id).arg(dialog->defaultSuffix()));
    connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, report = report_](const QString& name) {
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
    emit announced("Exporting…");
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
            return [this, said] { emit announced(joinParts(said)); };
        });
    } catch (const Error& error) {
        emit failed(toQt(error.what()));
    }
    drawing_.stop();
    job_.reset();
    enableCommands();
}

void ReportCommands::copyMarkdown() {
    lane_.add([this, report = report_] {
        return [this, text = toQt(toMarkdown(*report))] {
            QGuiApplication::clipboard()->setText(text);
            emit announced("Copied the report as Markdown");
        };
    });
}

}  // namespace jsongauge::ui
