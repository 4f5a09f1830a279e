#pragma once

#include <QObject>
#include <QTimer>

#include <memory>
#include <stop_token>

#include "core/workspace/exporting.h"
#include "ui/control/job_lane.h"
#include "ui/export/illustrations.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The commands that take the run or comparison on show out of the window as a document.
class ReportCommands : public QObject {
public:
    explicit ReportCommands(Session& session);
    /// Abandons a file that is not written yet.
    ~ReportCommands() override;

private:
    struct Job {
        std::shared_ptr<const Report> report;
        ExportRequest request;
        std::optional<Illustrator> illustrator;
    };

    void askForFile();
    void start(std::shared_ptr<const Report> report, ExportRequest request);
    void advance();
    void copy(std::string (*write)(const Report&), const QString& message);
    void enableCommands();

    Session& session_;
    const Workspace& workspace_;
    /// While its charts are being drawn.
    std::optional<Job> job_;
    QTimer drawing_;
    std::stop_source stop_;
    JobLane lane_;
};

}  // namespace jsongauge::ui
