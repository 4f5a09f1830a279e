#pragma once

#include <QPushButton>

#include "ui/engines/task_log.h"
#include "ui/widgets/table.h"

namespace jsongauge::ui {

/// Every engine, to set up, check or remove.
class EngineList : public QWidget {
public:
    explicit EngineList(TaskLog& log);

    void setEngines(std::vector<EngineInfo> engines);

private:
    /// Null without a selection.
    const EngineInfo* selected() const;
    void enableButtons();
    void setUp();
    void remove();

    TaskLog& log_;
    std::vector<EngineInfo> engines_;
    TextTable* table_ = new TextTable("All engines");
    QPushButton* setUp_ = new QPushButton("&Set up");
    QPushButton* check_ = new QPushButton("&Check");
    QPushButton* remove_ = new QPushButton("&Remove");
};

/// A job that tests the engine against the protocol, and logs each step.
TaskLog::Job checkJob(TaskLog& log, const std::string& id);

}  // namespace jsongauge::ui
