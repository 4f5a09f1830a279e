#include "ui/plan/plan_panel.h"

#include <QGridLayout>
#include <QScopedValueRollback>
#include <QSettings>

#include "core/model/json/values.h"
#include "ui/plan/baseline_box.h"
#include "ui/plan/engine_picker.h"
#include "ui/plan/matrix_form.h"
#include "ui/style/text.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr int summaryWidth = 140;

CodecPlan rememberedPlan() {
    try {
        return fromJson<CodecPlan>(jsonFromText(QSettings().value("plan").toString().toStdString()));
    } catch (const std::exception&) {
        return {};
    }
}

QString rememberedSizes() {
    return QSettings().value("sizes").toString();
}

}  // namespace

PlanPanel::PlanPanel(const Menus& menus, Highlight& highlight) {
    setLayout(makeColumn({makeCorpusList(menus), new EnginePicker(menus, engines_, highlight), makeOptions(menus)}, 8));
    for (const QAbstractItemModel* model : std::initializer_list<QAbstractItemModel*>{&corpora_, &engines_}) {
        connect(model, &QAbstractItemModel::modelReset, this, &PlanPanel::changed);
        connect(model, &QAbstractItemModel::dataChanged, this, &PlanPanel::changed);
        connect(model, &QAbstractItemModel::rowsRemoved, this, &PlanPanel::changed);
    }

    setPlan(rememberedPlan(), rememberedSizes());
    connect(&engines_, &QAbstractItemModel::dataChanged, this, &PlanPanel::rememberChoices);
    connect(&corpora_, &QAbstractItemModel::dataChanged, this, &PlanPanel::edited);
    connect(budget_, &QDoubleSpinBox::valueChanged, this, &PlanPanel::rememberChoices);
    connect(matrix_, &MatrixForm::changed, this, &PlanPanel::rememberChoices);
    for (const auto& [name, box] : operations_) {
        connect(box, &QCheckBox::toggled, this, &PlanPanel::rememberChoices);
    }
    connect(this, &PlanPanel::edited, this, &PlanPanel::forgetStudy);
    connect(&corpora_, &QAbstractItemModel::rowsRemoved, this, &PlanPanel::forgetStudy);
}

QWidget* PlanPanel::makeCorpusList(const Menus& menus) {
    QListView* list = makeList("Corpora", corpora_, "Drop files here");
    fitToRows(*list, 2, 4);
    QAction* remove = addCommand(menus.edit, "&Remove Corpus from the List", "Del",
                                 [this, list] { corpora_.removeRow(list->currentIndex().row()); });
    remove->setShortcutContext(Qt::WidgetShortcut);
    list->addAction(remove);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto enable = [=] { remove->setEnabled(list->selectionModel()->hasSelection()); };
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, remove, enable);
    connect(this, &PlanPanel::changed, remove, enable);
    enable();

    QVBoxLayout* column = makeColumn({list}, 2);
    column->insertLayout(0, makeRow({makeLabel("Corpora", "heading"), nullptr, makeButton(remove, "remove", "link")}));
    return widgetOf(column);
}

QWidget* PlanPanel::makeOptions(const Menus& menus) {
    menus.run.addSeparator();
    operations_[Op::Decode] = makeOption(menus.run, "Measure &Decoding", "Ctrl+Shift+D", "decode");
    operations_[Op::Encode] = makeOption(menus.run, "Measure &Encoding", "Ctrl+Shift+E", "encode");
    for (const auto& [name, box] : operations_) {
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &PlanPanel::changed);
    }
    matrix_ = new MatrixForm(menus, this);
    QAction* open = addCommand(menus.run, "Models, T&hreads and Sizes…", "Ctrl+Shift+M", [] {});
    QPushButton* more = makeButton(open, {}, "field");
    more->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(open, &QAction::triggered, this, [this, more] { matrix_->popUpAt(*more); });
    connect(matrix_, &MatrixForm::changed, this, [this, more] {
        more->setText(
            withoutMnemonic(more->fontMetrics().elidedText(matrix_->summary(), Qt::ElideRight, summaryWidth)) + " ▾");
        emit changed();
    });
    connect(budget_, &QDoubleSpinBox::valueChanged, this, &PlanPanel::changed);

    QComboBox* baseline = makeBaselineBox("Baseline", engines_);
    baseline->setToolTip("The engine that the next run compares the others with");

    budget_->setAccessibleName("Time budget");
    budget_->setToolTip("Wall time for the whole run. Without it, the number of cells decides.");
    budget_->setRange(0, 86'400);
    budget_->setDecimals(0);
    budget_->setSingleStep(5);
    budget_->setSuffix(" s");
    budget_->setSpecialValueText("automatic");
    addCommand(menus.run, "Set the &Time Budget", "Ctrl+T", [this] {
        budget_->setFocus();
        budget_->selectAll();
    });

    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(5);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const char* label : {"Baseline", "Budget", "Measure", "Cells"}) {
        grid->addWidget(makeLabel(label, "muted"), row++, 0);
    }
    grid->addWidget(baseline, 0, 1);
    grid->addWidget(budget_, 1, 1);
    grid->addLayout(makeRow({operations_[Op::Decode], operations_[Op::Encode], nullptr}), 2, 1);
    grid->addWidget(more, 3, 1);
    return widgetOf(grid);
}

std::optional<CodecPlan> PlanPanel::plan() const {
    CodecPlan plan{.only = only_, .study = study_};
    std::erase_if(plan.ops, [this](Op op) { return !operations_.at(op)->isChecked(); });
    if (budget_->value() > 0) {
        plan.budgetSeconds = budget_->value();
    }
    matrix_->fill(plan);
    return engines_.fill(plan) && !plan.ops.empty() && matrix_->problem().isEmpty() ? std::optional(plan)
                                                                                    : std::nullopt;
}

QString PlanPanel::problem() const {
    const QString inForm = matrix_->problem();
    return plan() || !inForm.isEmpty() ? inForm : "Check at least one engine and one operation, then choose Run.";
}

std::vector<std::uint64_t> PlanPanel::sizes() const {
    return matrix_->sizes();
}

const GoType& PlanPanel::goType() const {
    return matrix_->goType();
}

void PlanPanel::useGoType(const GoType& type) {
    matrix_->useGoType(type);
}

void PlanPanel::adopt(const Report& report) {
    std::vector<Corpus> corpora;
    corpora.reserve(report.corpora.size());
    for (const CorpusInfo& info : report.corpora) {
        corpora.push_back({.info = info});
    }
    corpora_.choose(corpora);
    if (const auto* stored = std::get_if<CodecPlan>(&report.plan)) {
        // Its corpora have their sizes already.
        setPlan(*stored, {});
        adopted_ = true;
    }
}

void PlanPanel::restoreChoices() {
    if (std::exchange(adopted_, false)) {
        setPlan(rememberedPlan(), rememberedSizes());
    }
}

void PlanPanel::setPlan(const CodecPlan& plan, const QString& sizes) {
    const QScopedValueRollback setting(settingPlan_, true);
    study_ = plan.study;
    only_ = plan.only;
    const std::set<std::string> ids(plan.engines.begin(), plan.engines.end());
    engines_.choose(ids.empty() ? std::nullopt : std::optional(ids));
    engines_.setBaseline(plan.baseline.empty() && !ids.empty() ? plan.engines.front() : plan.baseline);
    for (const auto& [name, box] : operations_) {
        box->setChecked(std::ranges::count(plan.ops, name) > 0);
    }
    budget_->setValue(std::ceil(plan.budgetSeconds.value_or(0)));
    matrix_->setChoices(plan, sizes);
}

void PlanPanel::forgetStudy() {
    if (!study_.empty() || !only_.empty()) {
        study_.clear();
        only_.clear();
        emit changed();
    }
}

void PlanPanel::rememberChoices() {
    if (settingPlan_) {
        return;
    }
    adopted_ = false;
    emit edited();
    if (const std::optional<CodecPlan> chosen = plan()) {
        QSettings().setValue("plan", toQt(toText(toJson(*chosen))));
        QSettings().setValue("sizes", matrix_->sizesText());
    }
}

}  // namespace jsongauge::ui
