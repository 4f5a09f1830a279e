#pragma once

#include <QTabBar>
#include <QWidget>

#include "core/analysis/report/report.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

/// Narrows a run to the engines of one language. Hidden for a run that has no such choice.
class LanguageTabs : public QWidget {
    Q_OBJECT

public:
    explicit LanguageTabs(const Menus& menus);

    void setReport(const Report& report);

signals:
    /// Empty for all of them.
    void chosen(const std::string& language);

private:
    QTabBar* bar_;
    QAction* next_;
    /// One for each tab.
    std::vector<std::string> languages_;
    std::string chosen_;
};

}  // namespace jsongauge::ui
