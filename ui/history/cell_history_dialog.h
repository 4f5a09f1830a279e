#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <memory>
#include <stop_token>

#include "core/workspace/history.h"
#include "ui/control/job_lane.h"
#include "ui/widgets/table.h"

namespace jsongauge::ui {

class Chart;

/// Follows any cell of a report through the stored runs, as a chart and a table.
class CellHistoryDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts with the cell of that label.
    CellHistoryDialog(History history, std::shared_ptr<const Report> report, const std::string& label, QWidget* parent);
    ~CellHistoryDialog() override;

    /// An image or a .csv file.
    void exportTo(const std::filesystem::path& file);

signals:
    void runChosen(jsongauge::RunId run);

private:
    void layOut();
    void read();
    void present(const std::shared_ptr<const CellHistory>& history);
    void fillTable();
    void askForFile();

    History history_;
    std::shared_ptr<const Report> report_;
    /// One for each entry of `cells_`.
    std::vector<std::string> labels_;
    std::shared_ptr<const CellHistory> shown_;
    QComboBox* cells_;
    QLabel* headline_;
    QLabel* message_;
    QVBoxLayout* chartBox_;
    Chart* chart_ = nullptr;
    TextTable* table_ = new TextTable("Runs of the cell");
    QPushButton* export_ = new QPushButton("&Export…");
    std::stop_source stop_;
    JobLane reader_;
    JobLane writer_;
};

}  // namespace jsongauge::ui
