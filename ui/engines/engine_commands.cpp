#include "ui/engines/engine_commands.h"

#include "ui/control/run_queue.h"
#include "ui/engines/engines_dialog.h"
#include "ui/plan/plan_panel.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

EngineCommands::EngineCommands(Workspace& workspace, const Menus& menus, PlanPanel& plan, const RunQueue& queue,
                               QWidget* window)
    : QObject(window), workspace_(workspace), plan_(plan), queue_(queue), window_(window) {
    menus.engines.addSeparator();
    using Page = EnginesDialog::Page;
    const auto add = [&](const char* text, const char* key, Page page) {
        addCommand(menus.engines, text, key, [this, page] { dialog().openAt(page); });
    };
    add("&Manage…", "Ctrl+Alt+M", Page::List);
    add("Add a &Program…", "Ctrl+Alt+A", Page::Program);
    add("Compare &Versions and Settings…", "Ctrl+Alt+V", Page::Variants);
    add("Use Your &Go Type…", "Ctrl+Alt+G", Page::Type);
}

void EngineCommands::setEngines(const std::vector<EngineInfo>& engines) {
    engines_ = engines;
    if (dialog_ != nullptr) {
        dialog_->setEngines(engines);
    }
}

EnginesDialog& EngineCommands::dialog() {
    if (dialog_ == nullptr) {
        dialog_ = new EnginesDialog(workspace_, window_);
        dialog_->setEngines(engines_);
        connect(&queue_, &RunQueue::stateChanged, dialog_, [this] { dialog_->setMeasuring(queue_.busy()); });
        connect(dialog_, &EnginesDialog::enginesListed, this, &EngineCommands::enginesListed);
        connect(dialog_, &EnginesDialog::comparisonChosen, this, [this](const std::vector<std::string>& ids) {
            plan_.engines().choose(std::set(ids.begin(), ids.end()));
            plan_.engines().setBaseline(ids.front());
            emit runRequested();
        });
        connect(dialog_, &EnginesDialog::goTypeChosen, this, [this](const GoType& type) {
            plan_.useGoType(type);
            if (!type.name.empty()) {
                emit runRequested();
            }
        });
    }
    dialog_->setMeasuring(queue_.busy());
    dialog_->setGoType(plan_.goType());
    return *dialog_;
}

}  // namespace jsongauge::ui
