#include "ui/views/report_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSplitter>

#include "core/model/error.h"
#include "ui/export/figure.h"
#include "ui/export/image_formats.h"
#include "ui/style/text.h"
#include "ui/views/chart_panel.h"
#include "ui/views/chart_tabs.h"
#include "ui/views/details_panel.h"
#include "ui/views/export_dialog.h"
#include "ui/views/findings_panel.h"
#include "ui/views/group_switcher.h"
#include "ui/views/result_table.h"
#include "ui/views/study_panel.h"
#include "ui/views/widgets.h"

namespace jsongauge::ui {

ReportView::ReportView(const Menus& menus, Highlight& highlight)
    : headline_(makeWrappingLabel("headline")),
      switcher_(new GroupSwitcher(menus)),
      tabs_(new ChartTabs(menus)),
      charts_(new ChartPanel(menus, highlight)),
      findings_(new FindingsPanel),
      table_(new ResultTable(menus, highlight)),
      details_(new DetailsPanel(menus, highlight)),
      export_(addCommand(menus.file, "&Export Image…", "Ctrl+E", [this] { exportImage(tabs_->current().name); })),
      copyImage_(addCommand(menus.edit, "Copy Charts as &Image", "Ctrl+Shift+C",
                            [this] { copyImage(tabs_->current().name); })) {
    export_->setEnabled(false);
    copyImage_->setEnabled(false);
    headline_->setAccessibleName("Answer");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Room for two lines, so that the charts keep still while the sentence changes.
    headline_->setMinimumHeight(40);

    QSplitter* lower = makeSplitter("details", Qt::Horizontal, table_, details_, {758, 254});
    study_ = new StudyPanel(menus, lower);
    // The findings take their room from the table, so that the charts keep still when one appears.
    QSplitter* body = makeSplitter("charts", Qt::Vertical, widgetOf(makeColumn({tabs_, charts_}, 2)),
                                   widgetOf(makeColumn({findings_, study_})), {355, 237});
    QHBoxLayout* top = makeRow({switcher_, makeButton(copyImage_, "Copy image"), makeButton(export_, "Export…")});
    top->setStretch(0, 1);
    QVBoxLayout* column = makeColumn({headline_}, 4);
    column->insertLayout(0, top);
    column->addWidget(body, 1);
    setLayout(column);

    connect(switcher_, &GroupSwitcher::switched, this, &ReportView::showGroup);
    connect(tabs_, &ChartTabs::changed, this, &ReportView::showGroup);
    connect(&highlight, &Highlight::opened, this, [this](std::size_t group) {
        switcher_->setCurrent(group);
        tabs_->showSummary();
    });
    connect(charts_, &ChartPanel::exportRequested, this, &ReportView::exportImage);
    connect(charts_, &ChartPanel::copyRequested, this, &ReportView::copyImage);
    connect(details_, &DetailsPanel::announced, this, &ReportView::announced);
}

void ReportView::setReport(std::shared_ptr<const Report> report) {
    subject_.report = std::move(report);
    study_->setReport(*subject_.report);
    switcher_->setGroups(subject_.report->groups);
    showGroup();
}

void ReportView::showGroup() {
    const std::vector<Group>& groups = subject_.report->groups;
    const bool any = !groups.empty();
    auto group = any ? std::shared_ptr<const Group>(subject_.report, &groups[switcher_->current()])
                     : std::make_shared<const Group>();
    if (subject_.group->name != group->name) {
        charts_->resetZoom();
    }
    subject_.group = std::move(group);
    tabs_->setSubject(subject_);
    subject_.p99LimitNs = tabs_->p99LimitNs();
    headline_->setText(tabs_->current().caption(subject_).headline);
    charts_->present(tabs_->current(), subject_);
    findings_->setFindings(sentencesOf(subject_.group->findings));
    table_->setGroup(subject_.group);
    details_->setGroup(subject_.group);
    export_->setEnabled(any);
    copyImage_->setEnabled(any);
}

void ReportView::exportImage(const std::string& chart) {
    auto* dialog = new ExportDialog(subject_, charts_->views(), chart, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::announced, this, &ReportView::announced);
    dialog->open();
}

void ReportView::copyImage(const std::string& chart) {
    try {
        const ImageOptions options{.chart = chart, .dark = Theme::current().dark, .p99LimitNs = subject_.p99LimitNs};
        Figure figure(*subject_.report, *subject_.group, options, charts_->views());
        QGuiApplication::clipboard()->setImage(renderImage(figure, options.scale));
        emit announced("Copied the image");
    } catch (const Error& error) {
        emit failed(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
