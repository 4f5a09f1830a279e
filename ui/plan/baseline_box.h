#pragma once

#include <QComboBox>

#include "ui/models/engine_model.h"

namespace jsongauge::ui {

/// Chooses the baseline among the checked engines, and follows them.
QComboBox* makeBaselineBox(const QString& name, EngineModel& engines);

}  // namespace jsongauge::ui
