#include "ui/history/cell_history_dialog.h"

#include <QFileDialog>

#include "core/exchange/export/history_table.h"
#include "core/model/error.h"
#include "core/system/files.h"
#include "ui/charts/chart.h"
#include "ui/charts/history_chart.h"
#include "ui/export/history_export.h"
#include "ui/style/text.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/folders.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

CellHistoryDialog::CellHistoryDialog(History history, std::shared_ptr<const Report> report, const std::string& label,
                                     QWidget* parent)
    : QDialog(parent),
      history_(std::move(history)),
      report_(std::move(report)),
      cells_(makeComboBox("Cell")),
      headline_(makeWrappingLabel("headline")),
      message_(makeWrappingLabel("muted")),
      chartBox_(makeColumn({})) {
    setWindowTitle("A Cell Over Time");
    for (const Group& group : report_->groups) {
        for (const std::size_t index : group.ranking) {
            labels_.push_back(group.results[index].cell.label);
            cells_->addItem(oneLine(labels_.back()));
        }
    }
    cells_->setCurrentIndex(static_cast<int>(std::ranges::find(labels_, label) - labels_.begin()));
    layOut();
    connect(cells_, &QComboBox::currentIndexChanged, this, &CellHistoryDialog::read);
    connect(export_, &QPushButton::clicked, this, &CellHistoryDialog::askForFile);
    connect(&reader_, &JobLane::failed, headline_, &QLabel::setText);
    connect(&writer_, &JobLane::failed, message_, &QLabel::setText);
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& row) {
        emit runChosen(shown_->points.rbegin()[row.row()].run.id);
        accept();
    });
    read();
}

CellHistoryDialog::~CellHistoryDialog() {
    stop_.request_stop();
}

void CellHistoryDialog::layOut() {
    headline_->setAccessibleDescription("Over time");
    message_->setText("Double-click a row to open its run.");
    table_->setSelectionMode(QAbstractItemView::SingleSelection);

    auto* close = new QPushButton("Close");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    for (QPushButton* button : {export_, close}) {
        button->setAutoDefault(false);
    }

    auto* whole = new QVBoxLayout(this);
    whole->addWidget(cells_);
    whole->addWidget(headline_);
    whole->addWidget(makeSplitter("cellHistory", Qt::Vertical, widgetOf(chartBox_), table_, {360, 150}), 1);
    QHBoxLayout* buttons = makeRow({message_, export_, close});
    buttons->setStretch(0, 1);
    whole->addLayout(buttons);
    resize(1000, 640);
}

void CellHistoryDialog::read() {
    std::exchange(stop_, {}).request_stop();
    headline_->setText("Reading…");
    export_->setEnabled(false);
    reader_.replace([this, label = labels_.at(cells_->currentIndex()), stop = stop_.get_token()] {
        return [this, history = std::make_shared<const CellHistory>(
                          history_.overTime(*report_, label, usualHistoryPoints, stop))] { present(history); };
    });
}

void CellHistoryDialog::present(const std::shared_ptr<const CellHistory>& history) {
    shown_ = history;
    headline_->setText(oneLine(history->headline));
    delete chart_;
    chart_ = makeHistoryChart(history).release();
    chart_->setAccessibleName("Over time chart");
    chart_->setAccessibleDescription("The table below has the figures.");
    chart_->setRoom(0, legendLineHeight + 4);
    chart_->setMinimumSize(640, 220);
    chartBox_->addWidget(chart_);
    fillTable();
    export_->setEnabled(true);
}

void CellHistoryDialog::fillTable() {
    const auto table = tableOf(*shown_);
    QStringList titles;
    for (const auto& column : table.columns) {
        titles << oneLine(column.heading);
    }
    std::vector<QStringList> rows;
    for (auto row = table.rows.rbegin(); row != table.rows.rend(); ++row) {
        std::ranges::transform(*row, std::back_inserter(rows.emplace_back()), oneLine);
    }
    table_->setTexts(titles, rows);
}

void CellHistoryDialog::askForFile() {
    const QString file = QFileDialog::getSaveFileName(this, "Export", exportFolder().filePath("over-time.png"),
                                                      "The chart or the table (*.png *.svg *.pdf *.csv)");
    if (!file.isEmpty()) {
        rememberExportFolder(file);
        exportTo(toPath(file));
    }
}

void CellHistoryDialog::exportTo(const std::filesystem::path& file) {
    try {
        writer_.add([this, file, encode = drawHistory(shown_, file, Theme::current().dark)] {
            writeFileAtomically(file, encode());
            return [this, file] { message_->setText("Saved " + oneLine(file.string())); };
        });
    } catch (const Error& error) {
        message_->setText(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
