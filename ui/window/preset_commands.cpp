#include "ui/window/preset_commands.h"

#include <QFileDialog>
#include <QSettings>

#include "core/model/study.h"
#include "ui/plan/plan_panel.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

PresetCommands::PresetCommands(const Menus& menus, PlanPanel& plan, QWidget* window)
    : QObject(window), plan_(plan), window_(window) {
    addCommand(menus.behaviour, "&Probe the Checked Engines", "Ctrl+Shift+B", [this] { probe({}); });
    addCommand(menus.behaviour, "Score a &Folder of y_, n_ and i_ Files…", "Ctrl+Shift+F", [this] { scoreFolder(); });

    menus.studies.setToolTipsVisible(true);
    for (const Study& study : studies()) {
        const QString letter = toQt(study.id).toUpper();
        const QString title = letter + ": " + withoutMnemonic(toQt(study.title));
        addCommand(menus.studies, title + ", quick", "Alt+" + letter, [this, &study] {
            repeatStudy(study.id, true);
        })->setToolTip("A shorter plan, under three minutes");
        addCommand(menus.studies, title + ", full", "Alt+Shift+" + letter, [this, &study] {
            repeatStudy(study.id, false);
        })->setToolTip(tooltipHtml(toQt(study.source)));
        menus.studies.addSeparator();
    }
}

void PresetCommands::probe(const std::filesystem::path& folder) {
    CodecPlan chosen;
    if (!plan_.engines().fill(chosen)) {
        emit failed("Check at least one engine to probe.");
        return;
    }
    // The first is the one that the others are compared with.
    std::ranges::stable_partition(chosen.engines, [&](const std::string& id) { return id == chosen.baseline; });
    emit behaviourRequested({.engines = std::move(chosen.engines), .folder = folder});
}

void PresetCommands::scoreFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(window_, "Score a Folder", QSettings().value("scoreFolder").toString());
    if (!folder.isEmpty()) {
        QSettings().setValue("scoreFolder", folder);
        probe(toPath(folder));
    }
}

void PresetCommands::repeatStudy(const std::string& id, bool quick) {
    StudyRequest request{.id = id, .quick = quick};
    for (const Corpus& corpus : plan_.corpora().all()) {
        request.sources.emplace_back(corpus.info.source);
    }
    emit studyRequested(request);
}

}  // namespace jsongauge::ui
