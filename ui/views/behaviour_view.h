#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTableView>
#include <QTextEdit>
#include <QWidget>

#include <memory>

#include "core/analysis/report/report.h"
#include "ui/models/behaviour_model.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// A behaviour run: its findings, the matrix, and what came back in the selected square.
class BehaviourView : public QWidget {
public:
    explicit BehaviourView(Session& session);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// A report of another kind empties it.
    void setReport(const std::shared_ptr<const Report>& report);
    void setUpTable();
    void offerEngines();
    void fitColumns();
    void applyFilter();
    void showSquare();

    Session& session_;
    BehaviourModel model_;
    DifferenceFilter filter_{model_};
    QLabel* headline_;
    QTextEdit* findings_;
    QCheckBox* onlyDifferences_;
    QComboBox* one_ = new QComboBox;
    QComboBox* other_ = new QComboBox;
    QLabel* count_;
    QTableView* table_ = new QTableView;
    QTextEdit* square_ = new QTextEdit;
    QString html_;
};

}  // namespace jsongauge::ui
