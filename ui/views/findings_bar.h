#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "ui/charts/subject.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

class FindingList;

/// The first findings of the group on show, and the run's recommendations. The whole list opens over the charts.
/// Its height holds for a run, so that the charts keep still.
class FindingsBar : public QFrame {
    Q_OBJECT

public:
    /// The whole list lies over `host`, which must be the bar's parent.
    FindingsBar(const Menus& menus, QWidget* host);

    void setSubject(const Subject& subject);

signals:
    void followed(const jsongauge::FindingLink& link);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setOpen(bool open);
    void placeSheet();

    FindingList* top_;
    FindingList* all_;
    QLabel* placeholder_;
    QAction* toggle_;
    QPushButton* more_;
    /// Holds `all_`.
    QFrame* sheet_;
    QScrollArea* scroller_ = new QScrollArea;
    RunId run_ = 0;
    int lines_ = 0;
};

}  // namespace jsongauge::ui
