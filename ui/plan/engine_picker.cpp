#include "ui/plan/engine_picker.h"

#include "core/analysis/report/languages.h"
#include "ui/models/roles.h"
#include "ui/style/text.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr int mostLanguageLinks = 3;
constexpr int mostLanguageKeys = 9;

}  // namespace

EnginePicker::EnginePicker(const Menus& menus, EngineModel& engines, Highlight& highlight)
    : engines_(engines), links_(makeRow({}, 3)) {
    QListView* list = makeList("Engines", engines, "Asking the engines…", &highlight);
    fitToRows(*list, 10, 20);
    QAction* all = addCommand(menus.engines, "Check &All Engines", "Ctrl+Shift+A", [this] { engines_.choose({}); });
    QAction* none = addCommand(menus.engines, "Check &No Engine", "Ctrl+Shift+N",
                               [this] { engines_.choose(std::set<std::string>()); });
    only_ = menus.engines.addMenu("Check &Only Those In");
    QAction* asBaseline = addCommand(menus.engines, "Make Selected Engine the &Baseline", "Ctrl+B", [this, list] {
        engines_.setBaseline(list->currentIndex().data(role::series).toString().toStdString());
    });
    asBaseline->setEnabled(false);
    list->addActions({asBaseline, all, none, only_->menuAction()});
    list->setContextMenuPolicy(Qt::ActionsContextMenu);

    QVBoxLayout* column = makeColumn({list}, 2);
    column->insertLayout(0, makeRow({makeLabel("Engines", "heading"), nullptr, widgetOf(links_),
                                     makeButton(all, "all", "link"), makeButton(none, "none", "link")},
                                    3));
    setLayout(column);

    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, asBaseline,
            [=] { asBaseline->setEnabled(list->selectionModel()->hasSelection()); });
    connect(&engines, &QAbstractItemModel::modelReset, this, &EnginePicker::offerLanguages);
}

void EnginePicker::offerLanguages() {
    if (const std::vector<std::string> now = languagesOf(engines_.all()); std::exchange(languages_, now) == now) {
        return;
    }
    only_->clear();
    qDeleteAll(links_->parentWidget()->findChildren<QPushButton*>());
    for (int index = 0; index < std::min<int>(std::ssize(languages_), mostLanguageKeys); ++index) {
        const QString name = withoutMnemonic(oneLine(languages_[index]));
        QAction* only = addCommand(*only_, name, "Ctrl+Alt+" + QString::number(index + 1),
                                   [this, index] { engines_.chooseLanguage(languages_[index]); });
        only->setIconText("Check only the " + name + " engines");
        only->setToolTip("Check only the engines in this language");
        if (index < mostLanguageLinks) {
            links_->addWidget(makeButton(only, fontMetrics().elidedText(name, Qt::ElideRight, 48), "link"));
        }
    }
}

}  // namespace jsongauge::ui
