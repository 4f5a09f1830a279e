#pragma once

#include <QTabBar>
#include <QWidget>

#include "core/analysis/report/report.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// Narrows a run to the engines of one language. Hidden for a run that has no such choice.
class LanguageTabs : public QWidget {
public:
    explicit LanguageTabs(Session& session);

private:
    void setReport(const Report& report);

    QTabBar* bar_;
    QAction* next_;
    /// One for each tab.
    std::vector<std::string> languages_;
    std::string chosen_;
};

}  // namespace jsongauge::ui
