#include "ui/engines/engine_commands.h"

#include "ui/engines/engines_dialog.h"

namespace jsongauge::ui {

EngineCommands::EngineCommands(Session& session) : QObject(&session.window), session_(session) {
    using Page = EnginesDialog::Page;
    for (const auto& [command, page] : {std::pair{Command::ManageEngines, Page::List},
                                        {Command::AddProgram, Page::Program},
                                        {Command::CompareVersions, Page::Variants},
                                        {Command::UseGoType, Page::Type}}) {
        session.commands.on(command, this, [this, first = page] { dialog().openAt(first); });
    }
}

EnginesDialog& EngineCommands::dialog() {
    Choices& choices = session_.choices;
    if (dialog_ == nullptr) {
        dialog_ = new EnginesDialog(session_.workspace, &session_.window);
        dialog_->setEngines(choices.engines.all());
        connect(&session_.queue, &RunQueue::stateChanged, dialog_,
                [this] { dialog_->setMeasuring(session_.queue.busy()); });
        connect(&session_.reader, &StoreReader::enginesListed, dialog_, &EnginesDialog::setEngines);
        connect(dialog_, &EnginesDialog::enginesListed, &session_.reader, &StoreReader::enginesListed);
        connect(dialog_, &EnginesDialog::comparisonChosen, this, [this, &choices](const std::vector<std::string>& ids) {
            choices.engines.choose(std::set(ids.begin(), ids.end()));
            choices.engines.setBaseline(ids.front());
            session_.commands[Command::Measure]->trigger();
        });
        connect(dialog_, &EnginesDialog::goTypeChosen, this, [this, &choices](const GoType& type) {
            choices.useGoType(type);
            if (!type.name.empty()) {
                session_.commands[Command::Measure]->trigger();
            }
        });
    }
    dialog_->setMeasuring(session_.queue.busy());
    dialog_->setGoType(choices.options().goType, choices.files.checked());
    return *dialog_;
}

}  // namespace jsongauge::ui
