#pragma once

#include <QComboBox>
#include <QFrame>
#include <QTextEdit>

#include "ui/session/session.h"

namespace jsongauge::ui {

/// What the codecs of a run do to the data. From there a switch is planned, and then it shows that switch's changes.
class DataPage : public QFrame {
public:
    explicit DataPage(Session& session);

private:
    void follow();
    void offerCandidates(const Report& report);
    void migrate();
    void savePatch();

    Session& session_;
    QTextEdit* text_ = new QTextEdit;
    QComboBox* target_;
    QWidget* planning_;
    QWidget* handOver_;
    QString html_;
    RunId run_ = 0;
    /// Whether the user has picked a target for this run, which the answer then no longer moves.
    bool picked_ = false;
};

}  // namespace jsongauge::ui
