#pragma once

#include <QWidget>

#include <vector>

#include "core/analysis/report/finding.h"

namespace jsongauge::ui {

class FindingButton;

/// Findings one below the other. Each is a button that leads to its evidence.
class FindingList : public QWidget {
    Q_OBJECT

public:
    static constexpr int lineHeight = 15;

    /// With `mostLines`, it keeps to that many: the first findings in full, and a line for each recommendation.
    /// With 0, it is as tall as they all need.
    explicit FindingList(int mostLines);

    void setFindings(std::vector<Finding> findings);
    void focusFirst();

signals:
    void followed(const jsongauge::FindingLink& link);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    int mostLines_;
    std::vector<Finding> findings_;
    /// Kept from one report to the next, so that a live run does not take the focus away.
    std::vector<FindingButton*> buttons_;
};

}  // namespace jsongauge::ui
