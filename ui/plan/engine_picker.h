#pragma once

#include <QBoxLayout>
#include <QWidget>

#include "ui/charts/highlight.h"
#include "ui/models/engine_model.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

/// The list of engines to measure, with the quick ways to check them: all, none, or those of one language.
class EnginePicker : public QWidget {
public:
    EnginePicker(const Menus& menus, EngineModel& engines, Highlight& highlight);

private:
    void offerLanguages();

    EngineModel& engines_;
    QMenu* only_ = nullptr;
    QHBoxLayout* links_;
    std::vector<std::string> languages_;
};

}  // namespace jsongauge::ui
