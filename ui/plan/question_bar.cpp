#include "ui/plan/question_bar.h"

#include <QMenu>
#include <QStandardItemModel>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/measure/lineup.h"
#include "ui/engines/language_set_up.h"
#include "ui/plan/baseline_box.h"
#include "ui/plan/weights_dialog.h"
#include "ui/style/text.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// The entries of the box for the model.
enum ModelEntry { Structs, GenericValues, OwnType };

constexpr int mostLanguageKeys = 9;
constexpr int widestChoice = 250;

QPushButton* makeExportButton(const Commands& commands) {
    auto* button = new QPushButton("Export");
    auto* menu = new QMenu(button);
    for (const Command each : {Command::CopySummary, Command::CopyImage, Command::CopyMarkdown, Command::ExportImage,
                               Command::ExportReport}) {
        menu->addAction(commands[each]);
    }
    button->setMenu(menu);
    return button;
}

}  // namespace

QuestionBar::QuestionBar(Session& session)
    : session_(session),
      choices_(session.choices),
      language_(makeComboBox("Your language")),
      current_(makeBaselineBox("Your codec", choices_.engines)),
      model_(makeComboBox("Structs or generic values")),
      files_(makeButton(session.commands[Command::WeighFiles], {})),
      measure_(makeButton(session.commands[Command::Measure], "Measure", "primary")),
      cancel_(makeButton(session.commands[Command::Cancel], "Cancel")),
      remark_(makeWrappingLabel("problem")),
      forecaster_(session.workspace) {
    language_->setPlaceholderText("several");
    model_->setPlaceholderText("both");
    model_->addItems({"structs", "generic values", ""});
    for (QWidget* choice : std::initializer_list<QWidget*>{language_, current_, model_, files_}) {
        choice->setProperty("look", "question");
        choice->setMaximumWidth(widestChoice);
    }
    for (QComboBox* box : {language_, current_, model_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(60);
    }
    remark_->setAccessibleDescription("Forecast");
    remark_->hide();
    QVBoxLayout* column = makeColumn({remark_}, 2);
    column->insertLayout(
        0, makeRow({makeLabel("I write"), language_, makeLabel("and use"), current_, makeLabel("with"), model_,
                    makeLabel("on"), files_, makeButton(session.commands[Command::MoreOptions], "More options", "link"),
                    nullptr, makeExportButton(session.commands), measure_, cancel_}));
    setLayout(column);
    addCommands();
    connect(language_, &QComboBox::activated, this,
            [this](int index) { session_.commands[Menu::Languages].actions().at(index)->trigger(); });
    connect(model_, &QComboBox::activated, this, &QuestionBar::chooseModel);
    connect(&choices_, &Choices::changed, this, &QuestionBar::follow);
    connect(&session.queue, &RunQueue::stateChanged, this, &QuestionBar::enableCommands);
    connect(&forecaster_, &Forecaster::answered, this, &QuestionBar::showForecast);
    follow();
}

void QuestionBar::addCommands() {
    const Commands& commands = session_.commands;
    commands.on(Command::Measure, this, [this] { session_.measure({.listed = choices_.files.checked()}); });
    commands.on(Command::Cancel, this, [this] { session_.queue.cancel(); });
    commands.on(Command::Skip, this, [this] { session_.queue.skip(); });
    commands.on(Command::WeighFiles, this, [this] {
        choices_.files.rowCount() > 0 ? weighFiles(choices_, *window()) : session_.commands[Command::Open]->trigger();
    });
    for (const auto& [command, box] : {std::pair{Command::ChooseCurrent, current_}, {Command::ChooseModel, model_}}) {
        commands.on(command, this, [chosen = box] {
            chosen->setFocus();
            chosen->showPopup();
        });
    }
}

void QuestionBar::offerLanguages() {
    std::vector<std::string> languages = choices_.languages();
    languages.resize(std::min<std::size_t>(languages.size(), mostLanguageKeys));
    if (std::exchange(languages_, languages) == languages) {
        return;
    }
    language_->clear();
    session_.commands[Menu::Languages].clear();
    for (const std::string& language : languages) {
        language_->addItem(oneLine(language));
        const auto ask = [this, language] {
            askAboutLanguage(session_, language);
            follow();
        };
        session_.commands
            .add(Menu::Languages, withoutMnemonic(oneLine(language)), "Ctrl+Alt+" + QString::number(language_->count()),
                 this, ask)
            ->setCheckable(true);
    }
}

void QuestionBar::chooseModel(int index) {
    if (index == OwnType) {
        session_.commands[Command::UseGoType]->trigger();
        followModel();
        return;
    }
    choices_.edit([&](CodecPlan& plan) {
        plan.models = {index == Structs ? Model::Typed : Model::Generic};
        plan.goType = {};
    });
}

void QuestionBar::followModel() {
    const CodecPlan plan = choices_.plan().value_or(choices_.options());
    model_->setItemText(OwnType, plan.goType.name.empty() ? "your Go type…" : oneLine(listed(plan.goType.names())));
    for (const ModelEntry entry : {Structs, OwnType}) {
        static_cast<QStandardItemModel*>(model_->model())->item(entry)->setEnabled(choices_.offersStructs());
    }
    model_->setToolTip(choices_.offersStructs() ? "Structs are inferred from your files"
                                                : "These engines cannot build structs for your files");
    model_->setCurrentIndex(plan.models.size() != 1                 ? -1
                            : plan.models.front() == Model::Generic ? GenericValues
                            : plan.goType.name.empty()              ? Structs
                                                                    : OwnType);
}

void QuestionBar::follow() {
    offerLanguages();
    language_->setCurrentIndex(language_->findText(oneLine(choices_.language())));
    for (int index = 0; index < language_->count(); ++index) {
        session_.commands[Menu::Languages].actions().at(index)->setChecked(index == language_->currentIndex());
    }
    followModel();
    const std::vector<Corpus> files = choices_.files.checked();
    const bool weighted = std::ranges::any_of(files, [&](const Corpus& each) {
        return std::ranges::count(choices_.options().weights, each.info.name, &Weight::file) > 0;
    });
    const bool areRoutes = std::ranges::all_of(files, [](const Corpus& each) { return each.info.route.has_value(); });
    const QString name = files.empty()       ? "your files"
                         : areRoutes         ? oneLine(titleOf(files))
                         : files.size() == 1 ? oneLine(files.front().info.name)
                                             : toQt(formatCount(files.size(), "file"));
    files_->setText(withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideMiddle, 130)) +
                    (weighted ? ", weighted…" : "…"));
    refused_ = false;
    if (files.empty() || !choices_.plan()) {
        showForecast(0, choices_.problem());
    }
    forecaster_.ask(choices_.plan(), files, choices_.sizes());
    enableCommands();
}

void QuestionBar::showForecast(double seconds, const QString& remark) {
    refused_ = seconds == 0;
    measure_->setText(refused_ ? "Measure" : "Measure · " + toQt(formatSeconds(seconds)));
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
    enableCommands();
}

void QuestionBar::enableCommands() {
    const RunQueue& queue = session_.queue;
    session_.commands[Command::Measure]->setEnabled(!queue.busy() && !refused_);
    session_.commands[Command::Cancel]->setEnabled(queue.busy() && (!queue.cancelling() || queue.waiting() > 0));
    session_.commands[Command::Skip]->setEnabled(queue.waiting() > 0);
    measure_->setVisible(!queue.busy());
    cancel_->setText(queue.waiting() > 0 ? QString("Cancel all %1").arg(queue.waiting() + 1) : "Cancel");
    cancel_->setVisible(queue.busy());
}

}  // namespace jsongauge::ui
