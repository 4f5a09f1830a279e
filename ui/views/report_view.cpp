#include "ui/views/report_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSplitter>

#include "core/model/error.h"
#include "ui/export/figure.h"
#include "ui/export/image_formats.h"
#include "ui/style/text.h"
#include "ui/views/chart_panel.h"
#include "ui/views/details_panel.h"
#include "ui/views/export_dialog.h"
#include "ui/views/group_switcher.h"
#include "ui/views/result_table.h"
#include "ui/views/widgets.h"

namespace jsongauge::ui {

ReportView::ReportView(const Menus& menus, Highlight& highlight)
    : headline_(makeLabel({}, "headline")),
      switcher_(new GroupSwitcher(menus)),
      charts_(new ChartPanel(menus, highlight)),
      table_(new ResultTable(menus, highlight)),
      details_(new DetailsPanel(menus, highlight)),
      export_(addCommand(menus.file, "&Export Image…", "Ctrl+E", [this] { exportImage("all"); })),
      copyImage_(addCommand(menus.edit, "Copy Charts as &Image", "Ctrl+Shift+C", [this] { copyImage("all"); })) {
    export_->setEnabled(false);
    copyImage_->setEnabled(false);
    headline_->setWordWrap(true);
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Room for two lines, so that the charts keep still while the sentence changes.
    headline_->setMinimumHeight(40);

    QSplitter* lower = makeSplitter("details", Qt::Horizontal, table_, details_, {758, 254});
    QSplitter* body = makeSplitter("charts", Qt::Vertical, charts_, lower, {355, 237});
    QHBoxLayout* top = makeRow({switcher_, makeButton(copyImage_, "Copy image"), makeButton(export_, "Export…")});
    top->setStretch(0, 1);
    QVBoxLayout* column = makeColumn({headline_}, 4);
    column->insertLayout(0, top);
    column->addWidget(body, 1);
    setLayout(column);

    connect(switcher_, &GroupSwitcher::switched, this, &ReportView::showGroup);
    connect(charts_, &ChartPanel::exportRequested, this, &ReportView::exportImage);
    connect(charts_, &ChartPanel::copyRequested, this, &ReportView::copyImage);
    connect(details_, &DetailsPanel::announced, this, &ReportView::announced);
}

void ReportView::setReport(std::shared_ptr<const Report> report) {
    report_ = std::move(report);
    switcher_->setGroups(report_->groups);
    showGroup();
}

void ReportView::showGroup() {
    const bool any = !report_->groups.empty();
    auto group = any ? std::shared_ptr<const Group>(report_, &report_->groups[switcher_->current()])
                     : std::make_shared<const Group>();
    if (group_ && group_->name != group->name) {
        charts_->resetZoom();
    }
    group_ = std::move(group);
    headline_->setText(oneLine(group_->headline));
    charts_->setGroup(group_, report_->summary.state == RunState::Running);
    table_->setGroup(group_);
    details_->setGroup(group_);
    export_->setEnabled(any);
    copyImage_->setEnabled(any);
}

void ReportView::exportImage(const std::string& chart) {
    auto* dialog = new ExportDialog({report_, group_, charts_->views()}, chart, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::announced, this, &ReportView::announced);
    dialog->open();
}

void ReportView::copyImage(const std::string& chart) {
    try {
        const ImageOptions options{.chart = chart, .dark = Theme::current().dark};
        Figure figure(*report_, *group_, options, charts_->views());
        QGuiApplication::clipboard()->setImage(renderImage(figure, options.scale));
        emit announced("Copied the image");
    } catch (const Error& error) {
        emit failed(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
