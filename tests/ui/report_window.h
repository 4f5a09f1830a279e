#pragma once

#include <QMainWindow>
#include <QSettings>

#include "core/workspace/workspace.h"
#include "tests/support/files.h"
#include "ui/views/report_view.h"

namespace jsongauge::test {

/// The view of a run on its own, to be given invented reports.
struct ReportWindow {
    ReportWindow() {
        view->pageList()->hide();
        window.setCentralWidget(view);
    }
    ~ReportWindow() { delete view; }

    void present(Report report) { session.present(std::make_shared<const Report>(std::move(report))); }

    /// First, since the views read the settings as they are made.
    bool cleared = (QSettings().clear(), true);
    TempDir home;
    Workspace workspace{home.path() / "runs.db"};
    QMainWindow window;
    ui::Session session{workspace, window};
    ui::Highlight& highlight = session.highlight;
    ui::ReportView* view = new ui::ReportView(session);
};

}  // namespace jsongauge::test
