#pragma once

#include <QObject>

#include "core/model/behaviour.h"
#include "ui/control/study_request.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The commands that start a run with a plan of its own: the behaviour probes and the studies.
class PresetCommands : public QObject {
public:
    explicit PresetCommands(Session& session);

private:
    void probe(const std::filesystem::path& folder);
    void scoreFolder();
    void repeatStudy(const std::string& id, bool quick);

    Session& session_;
};

}  // namespace jsongauge::ui
