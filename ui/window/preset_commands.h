#pragma once

#include <QObject>

#include "core/model/behaviour.h"
#include "ui/control/study_request.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

class PlanPanel;

/// The commands that start a run with a plan of its own: the behaviour probes and the studies.
class PresetCommands : public QObject {
    Q_OBJECT

public:
    PresetCommands(const Menus& menus, PlanPanel& plan, QWidget* window);

signals:
    void behaviourRequested(const jsongauge::BehavePlan& plan);
    void studyRequested(const jsongauge::ui::StudyRequest& study);
    void failed(const QString& message);

private:
    void probe(const std::filesystem::path& folder);
    void scoreFolder();
    void repeatStudy(const std::string& id, bool quick);

    PlanPanel& plan_;
    QWidget* window_;
};

}  // namespace jsongauge::ui
