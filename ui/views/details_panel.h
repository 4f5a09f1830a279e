#pragma once

#include <QFrame>
#include <QLabel>
#include <QTextEdit>

#include <memory>

#include "core/analysis/report/report.h"
#include "ui/charts/highlight.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// All that is known about the selected result, or about the fastest while nothing is selected.
class DetailsPanel : public QFrame {
public:
    explicit DetailsPanel(Session& session);

    /// `machine` is that of the group's run.
    void setGroup(std::shared_ptr<const Group> group, const Properties& machine);

protected:
    void changeEvent(QEvent* event) override;

private:
    const Result* shown() const;
    /// Those that were inferred for a typed result, in its engine's language.
    std::string shownTypes() const;
    void refresh();

    Session& session_;
    Highlight& highlight_;
    std::shared_ptr<const Group> group_ = std::make_shared<Group>();
    Properties machine_;
    QLabel* name_;
    QTextEdit* text_ = new QTextEdit;
    QAction* copyCode_;
    QAction* copyTypes_;
    QWidget* typesLine_;
    QLabel* anyShare_;
    QString html_;
};

}  // namespace jsongauge::ui
