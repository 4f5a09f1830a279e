#include "ui/load/load_dialog.h"

#include <QKeyEvent>
#include <QStackedWidget>
#include <QStyle>

#include "core/analysis/report/units.h"
#include "core/measure/lineup.h"
#include "core/measure/load/presets.h"
#include "core/model/error.h"
#include "core/workspace/workspace.h"
#include "ui/load/engines_form.h"
#include "ui/load/service_form.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

enum Servers { Engines, OwnService };

/// Of a corpus's entry among the workloads: its index in the corpora.
constexpr int corpusRole = Qt::UserRole + 1;

/// The preset whose traffic and pace the plan has, or -1.
int presetOf(const LoadPlan& plan) {
    const auto trafficOf = [](const LoadPlan& each) {
        return std::tie(each.connections, each.rates, each.warmUpSeconds, each.durationSeconds, each.rounds);
    };
    const std::vector<LoadPreset> presets = loadPresets();
    const auto found =
        std::ranges::find_if(presets, [&](const LoadPreset& each) { return trafficOf(each.plan) == trafficOf(plan); });
    return found == presets.end() ? -1 : static_cast<int>(found - presets.begin());
}

}  // namespace

LoadDialog::LoadDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      servers_(makeTabBar("What serves")),
      engines_(new EnginesForm),
      service_(new ServiceForm),
      verdict_(makeLabel()),
      start_(new QPushButton("&Start")) {
    setWindowTitle("Load Test");
    verdict_->setAccessibleDescription("Estimate");
    verdict_->setWordWrap(true);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    start_->setAccessibleName("Start");
    start_->setProperty("look", "primary");
    auto* cancel = new QPushButton("Cancel");
    cancel->setAutoDefault(false);

    auto* whole = new QVBoxLayout(this);
    QHBoxLayout* columns = makeRow({}, 20);
    whole->addLayout(columns, 1);
    columns->addLayout(makeWorkloadColumn(), 1);
    columns->addLayout(makeServerColumn(), 1);
    QHBoxLayout* buttons = makeRow({verdict_, cancel, start_});
    buttons->setStretch(0, 1);
    whole->addLayout(buttons);
    start_->setDefault(true);
    resize(880, 420);

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(150);
    connect(&typingPause_, &QTimer::timeout, this, &LoadDialog::estimate);
    connect(&estimator_, &JobLane::failed, this, [this](const QString& refusal) { showVerdict(refusal, false); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start_, &QPushButton::clicked, this, [this] {
        emit requested(request());
        accept();
    });
    setCorpora({});
    setRequest({});
    watchFields();
}

LoadDialog::~LoadDialog() {
    stop_.request_stop();
    // The fields outlive this part of the dialog, and may still signal as they lose the focus.
    for (const QObject* child : findChildren<QObject*>()) {
        child->disconnect(this);
    }
}

QLayout* LoadDialog::makeWorkloadColumn() {
    for (const LoadPreset& preset : loadPresets()) {
        preset_->addItem(toQt(preset.name));
        preset_->setItemData(preset_->count() - 1, toQt(preset.description), Qt::ToolTipRole);
    }
    preset_->setPlaceholderText("custom");
    connect(preset_, &QComboBox::activated, this, [this](int index) {
        const LoadPlan plan = loadPresets().at(index).plan;
        traffic_->setPlan(plan);
        engines_->setPlan(plan);
    });
    QFormLayout* form = makeFormLayout();
    form->addRow("&Preset", preset_);
    form->addRow("&Workload", workload_);
    form->addRow("The file is", makeRow({served_, posted_, typed_, generic_, nullptr}));
    traffic_.emplace(*form);
    return form;
}

QLayout* LoadDialog::makeServerColumn() {
    servers_->addTab("&Engines");
    servers_->addTab("Your &own service");
    auto* pages = new QStackedWidget;
    pages->addWidget(engines_);
    pages->addWidget(service_);
    connect(servers_, &QTabBar::currentChanged, pages, [this, pages](int servers) {
        pages->setCurrentIndex(servers);
        // As on the command line: a URL gets the user's own request, unless a workload was chosen.
        if (workload() == (servers == OwnService ? Workload::NotesRead : Workload::Request)) {
            chooseWorkload(servers == OwnService ? Workload::Request : Workload::NotesRead, {});
        }
    });
    connect(workload_, &QComboBox::activated, this, [this] {
        if (workload() == Workload::Request) {
            servers_->setCurrentIndex(OwnService);
        }
    });
    QVBoxLayout* column = makeColumn({pages});
    column->insertLayout(0, makeRow({servers_, nullptr}));
    return column;
}

void LoadDialog::watchFields() {
    for (const auto* field : findChildren<QLineEdit*>()) {
        connect(field, &QLineEdit::textChanged, this, &LoadDialog::formChanged);
    }
    for (const auto* field : findChildren<QDoubleSpinBox*>()) {
        connect(field, &QDoubleSpinBox::valueChanged, this, &LoadDialog::formChanged);
    }
    for (const auto* field : findChildren<QPlainTextEdit*>()) {
        connect(field, &QPlainTextEdit::textChanged, this, &LoadDialog::formChanged);
    }
    for (const auto* field : findChildren<QCheckBox*>()) {
        connect(field, &QCheckBox::toggled, this, &LoadDialog::formChanged);
    }
    for (const auto* field : findChildren<QComboBox*>()) {
        connect(field, &QComboBox::currentIndexChanged, this, &LoadDialog::formChanged);
    }
    connect(servers_, &QTabBar::currentChanged, this, &LoadDialog::formChanged);
    connect(&engines_->model(), &QAbstractItemModel::dataChanged, this, &LoadDialog::formChanged);
}

void LoadDialog::setEngines(const std::vector<EngineInfo>& engines) {
    engines_->setEngines(engines);
    formChanged();
}

void LoadDialog::chooseEngines(const std::vector<std::string>& ids) {
    engines_->choose(ids);
}

void LoadDialog::setCorpora(std::vector<Corpus> corpora) {
    const Workload chosen = workload();
    const std::optional<Corpus> chosenPayload = payload();
    corpora_ = std::move(corpora);
    workload_->clear();
    workload_->addItem("notes-read: GET 100 notes", static_cast<int>(Workload::NotesRead));
    workload_->addItem("notes-write: POST and DELETE a note", static_cast<int>(Workload::NotesWrite));
    for (int index = 0; index < std::ssize(corpora_); ++index) {
        workload_->addItem(oneLine(corpora_[index].info.name), static_cast<int>(Workload::Corpus));
        workload_->setItemData(workload_->count() - 1, index, corpusRole);
    }
    if (!mix_.empty()) {
        workload_->addItem("a mix of " + oneLine(titleOf(mix_)), static_cast<int>(Workload::Mix));
    }
    workload_->addItem("your own request to your own service", static_cast<int>(Workload::Request));
    chooseWorkload(chosen, chosenPayload);
}

void LoadDialog::setMix(std::vector<Corpus> files, std::vector<Weight> weights) {
    mix_ = std::move(files);
    weights_ = std::move(weights);
    std::erase_if(weights_, [&](const Weight& weight) {
        return std::ranges::none_of(mix_, [&](const Corpus& each) { return weight.isOf(each.info); });
    });
    setCorpora(corpora_);
}

void LoadDialog::setGoType(const GoType& type) {
    if (std::exchange(goType_, type) != type) {
        typed_->setChecked(!type.name.empty());
    }
    typed_->setToolTip(type.name.empty() ? "Name one under Measure, Engines, Use Your Go Type"
                                         : tooltipHtml(toQt(type.name)));
    formChanged();
}

void LoadDialog::chooseWorkload(Workload workload, const std::optional<Corpus>& payload) {
    const auto same = std::ranges::find_if(
        corpora_, [&](const Corpus& each) { return payload && each.info.digest == payload->info.digest; });
    const int index = workload == Workload::Corpus
                          ? workload_->findData(static_cast<int>(same - corpora_.begin()), corpusRole)
                          : workload_->findData(static_cast<int>(workload));
    workload_->setCurrentIndex(std::max(0, index));
}

Workload LoadDialog::workload() const {
    return static_cast<Workload>(workload_->currentData().toInt());
}

std::optional<Corpus> LoadDialog::payload() const {
    const QVariant index = workload_->currentData(corpusRole);
    return index.isValid() ? std::optional(corpora_.at(index.toInt())) : std::nullopt;
}

void LoadDialog::setRequest(const LoadRequest& request) {
    LoadPlan plan = request.plan;
    if (plan.engines.empty()) {
        plan.engines = loadPresets().front().plan.engines;
    }
    servers_->setCurrentIndex(plan.service.urls.empty() ? Engines : OwnService);
    if (plan.workload == Workload::Mix) {
        setMix(request.payloads, plan.weights);
    }
    chooseWorkload(plan.workload, request.payloads.empty() ? std::nullopt : std::optional(request.payloads.front()));
    generic_->setChecked(plan.model == Model::Generic);
    served_->setChecked(std::ranges::count(plan.ops, Op::Encode) > 0);
    posted_->setChecked(std::ranges::count(plan.ops, Op::Decode) > 0);
    traffic_->setPlan(plan);
    engines_->setPlan(plan);
    service_->setService(plan.service, request.bodyFile);
    formChanged();
}

LoadRequest LoadDialog::request() const {
    LoadRequest request{.plan = {.workload = workload()}};
    if (workload() == Workload::Mix) {
        request.payloads = mix_;
        request.plan.weights = weights_;
    } else if (const std::optional<Corpus> chosen = payload()) {
        request.payloads = {*chosen};
    }
    if (!request.payloads.empty()) {
        std::erase_if(request.plan.ops, [this](Op op) { return !(op == Op::Encode ? served_ : posted_)->isChecked(); });
        if (request.plan.ops.empty()) {
            throw InputError("Check served, posted or both.");
        }
    }
    traffic_->fill(request.plan);
    if (servers_->currentIndex() == OwnService) {
        service_->fill(request);
    } else {
        engines_->fill(request.plan);
        request.plan.goType = !request.payloads.empty() && typed_->isChecked() ? goType_ : GoType();
        if (workload() == Workload::Mix && generic_->isChecked() && request.plan.goType.name.empty()) {
            request.plan.model = Model::Generic;
        }
    }
    return request;
}

void LoadDialog::formChanged() {
    served_->setEnabled(takesFiles(workload()));
    posted_->setEnabled(takesFiles(workload()));
    typed_->setEnabled(takesFiles(workload()) && !goType_.name.empty() && servers_->currentIndex() == Engines);
    const bool infers = workload() == Workload::Mix && goType_.name.empty();
    typed_->setVisible(!infers);
    generic_->setVisible(infers);
    generic_->setEnabled(servers_->currentIndex() == Engines);
    service_->setOwnRequest(workload() == Workload::Request);
    start_->setEnabled(false);
    startWhenAccepted_ = false;
    if (isVisible()) {
        typingPause_.start();
    }
}

void LoadDialog::estimate() {
    std::exchange(stop_, {}).request_stop();
    try {
        const LoadRequest asked = request();
        const QSignalBlocker quiet(preset_);
        preset_->setCurrentIndex(presetOf(asked.plan));
        estimator_.replace([this, asked, stop = stop_.get_token()] {
            const PreparedLoad prepared = prepare(asked, stop);
            return [this, searches = asked.plan.findsRate,
                    seconds = workspace_.forecast(prepared.plan, prepared.corpora).time.count()] {
                // A change since then has an estimate of its own coming.
                if (!typingPause_.isActive()) {
                    showVerdict(toQt("It will take about " + formatSeconds(std::max(seconds, 1.0)) +
                                     (searches ? ", after a search for each server." : ".")),
                                true);
                }
            };
        });
    } catch (const InputError& error) {
        estimator_.replace([] { return JobLane::Delivery(); });
        showVerdict(toQt(error.what()), false);
    }
}

void LoadDialog::showVerdict(const QString& text, bool accepted) {
    verdict_->setText(text);
    verdict_->setProperty("look", accepted ? "" : "problem");
    verdict_->style()->unpolish(verdict_);
    verdict_->style()->polish(verdict_);
    start_->setEnabled(accepted && isVisible());
    if (std::exchange(startWhenAccepted_, false)) {
        start_->click();
    }
}

void LoadDialog::keyPressEvent(QKeyEvent* event) {
    // A spin box announces its value again on Enter, so an estimate is then always on its way.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !start_->isEnabled()) {
        startWhenAccepted_ = true;
        typingPause_.start();
        return;
    }
    QDialog::keyPressEvent(event);
}

void LoadDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    start_->setEnabled(false);
    typingPause_.start();
}

void LoadDialog::hideEvent(QHideEvent* event) {
    service_->forbidRemote();
    startWhenAccepted_ = false;
    typingPause_.stop();
    stop_.request_stop();
    QDialog::hideEvent(event);
}

}  // namespace jsongauge::ui
