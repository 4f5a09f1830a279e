#pragma once

#include <QLabel>
#include <QMenu>

#include "ui/charts/flame.h"
#include "ui/charts/highlight.h"
#include "ui/charts/subject.h"
#include "ui/control/job_lane.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

class ExplorerBar;
class FlameGraph;
class FunctionView;

/// Where the CPU went: the flame graph and the function table of the selected series, linked to each other.
class Explorer : public QWidget {
    Q_OBJECT

public:
    explicit Explorer(Session& session);

    /// The group must have a profile.
    void present(const Subject& subject);
    /// Until the next `present`, it builds nothing and its commands are off.
    void rest();
    /// The next `present` starts afresh, on the link's other side, category and function.
    void prepareFor(const FindingLink& link);
    void focusGraph();

    /// What is on show, for an image. Null until it has been built.
    std::shared_ptr<const Flame> flame() const;
    /// Writes the profile on show, in the format of the file's extension.
    void saveProfile(const QString& file);

private:
    void build();
    void search(const QString& text);
    void describe();
    void askToSave();
    void enableCommands();

    Session& session_;
    Highlight& highlight_;
    QMenu& menu_;
    ExplorerBar* bar_;
    QLabel* summary_;
    FlameGraph* graph_;
    FunctionView* table_;
    /// Absent at rest.
    std::optional<Subject> subject_;
    RunId run_ = 0;
    /// Tells a request from the last one, since a live run brings the same profiles again and again.
    std::string built_;
    /// What to bring into view once it is built.
    std::optional<FindingLink> pending_;
    JobLane builder_;
    JobLane writer_;
};

}  // namespace jsongauge::ui
