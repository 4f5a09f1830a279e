#pragma once

#include <QObject>
#include <QTimer>

#include <memory>
#include <stop_token>

#include "core/workspace/exporting.h"
#include "ui/control/job_lane.h"
#include "ui/export/illustrations.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

/// The commands that take the run or comparison on show out of the window as a document.
class ReportCommands : public QObject {
    Q_OBJECT

public:
    ReportCommands(const Workspace& workspace, const Menus& menus, QWidget* window);
    /// Abandons a file that is not written yet.
    ~ReportCommands() override;

    QAction* exportAction() const { return export_; }
    void setReport(std::shared_ptr<const Report> report);

signals:
    void announced(const QString& message);
    void failed(const QString& message);

private:
    struct Job {
        std::shared_ptr<const Report> report;
        ExportRequest request;
        std::optional<Illustrator> illustrator;
    };

    void askForFile();
    void start(std::shared_ptr<const Report> report, ExportRequest request);
    void advance();
    void copyMarkdown();
    void enableCommands();

    const Workspace& workspace_;
    QWidget* window_;
    QAction* export_;
    QAction* copy_;
    std::shared_ptr<const Report> report_;
    /// While its charts are being drawn.
    std::optional<Job> job_;
    QTimer drawing_;
    std::stop_source stop_;
    JobLane lane_;
};

}  // namespace jsongauge::ui
