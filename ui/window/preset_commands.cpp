#include "ui/window/preset_commands.h"

#include <QFileDialog>
#include <QSettings>

#include "core/model/study.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

PresetCommands::PresetCommands(Session& session) : QObject(&session.window), session_(session) {
    session_.commands.on(Command::Probe, this, [this] { probe({}); });
    session_.commands.on(Command::ScoreFolder, this, [this] { scoreFolder(); });

    session.commands[Menu::Studies].setToolTipsVisible(true);
    for (const Study& study : studies()) {
        const QString letter = toQt(study.id).toUpper();
        const QString title = letter + ": " + withoutMnemonic(toQt(study.title));
        session.commands
            .add(Menu::Studies, title + ", quick", "Alt+" + letter, this,
                 [this, &study] { repeatStudy(study.id, true); })
            ->setToolTip("A shorter plan, under three minutes");
        session.commands
            .add(Menu::Studies, title + ", full", "Alt+Shift+" + letter, this,
                 [this, &study] { repeatStudy(study.id, false); })
            ->setToolTip(tooltipHtml(toQt(study.source)));
        session.commands[Menu::Studies].addSeparator();
    }
}

void PresetCommands::probe(const std::filesystem::path& folder) {
    CodecPlan chosen;
    if (!session_.choices.engines.fill(chosen)) {
        emit session_.failed("Check at least one engine to probe.");
        return;
    }
    // The first is the one that the others are compared with.
    std::ranges::stable_partition(chosen.engines, [&](const std::string& id) { return id == chosen.baseline; });
    session_.queue.add(BehavePlan{.engines = std::move(chosen.engines), .folder = folder});
}

void PresetCommands::scoreFolder() {
    const QString folder = QFileDialog::getExistingDirectory(&session_.window, "Score a Folder",
                                                             QSettings().value("scoreFolder").toString());
    if (!folder.isEmpty()) {
        QSettings().setValue("scoreFolder", folder);
        probe(toPath(folder));
    }
}

void PresetCommands::repeatStudy(const std::string& id, bool quick) {
    StudyRequest request{.id = id, .quick = quick};
    for (const Corpus& corpus : session_.choices.files.all()) {
        request.sources.emplace_back(corpus.info.source);
    }
    session_.queue.add(request);
}

}  // namespace jsongauge::ui
