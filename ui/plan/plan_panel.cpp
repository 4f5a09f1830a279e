#include "ui/plan/plan_panel.h"

#include <QScopedValueRollback>

#include "core/input/scale.h"
#include "core/model/error.h"
#include "ui/models/roles.h"
#include "ui/style/text.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// The values between the commas, each once.
template <typename Value>
std::vector<Value> parseList(const QString& text, Value (*parse)(std::string_view)) {
    std::vector<Value> values;
    for (const QString& part : text.split(',')) {
        if (const std::string word = part.trimmed().toStdString(); !word.empty()) {
            if (const Value value = parse(word); std::ranges::count(values, value) == 0) {
                values.push_back(value);
            }
        }
    }
    return values;
}

int parseThreads(std::string_view word) {
    const int threads = toQt(word).toInt();
    if (threads < 1 || threads > mostThreads) {
        throw InputError("'" + std::string(word) + "' is not a thread count from 1 to " + std::to_string(mostThreads));
    }
    return threads;
}

QLayout* withHeading(QWidget* list, std::initializer_list<QWidget*> heading) {
    QVBoxLayout* column = makeColumn({list}, 2);
    column->insertLayout(0, makeRow(heading));
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    return column;
}

}  // namespace

PlanPanel::PlanPanel(Session& session)
    : session_(session),
      choices_(session.choices),
      threads_(makeLine("Thread counts", "1, or a list: 1, 2, 4")),
      sizes_(makeLine("Sizes", "as they are, or: 100B, 10kB, 1MB")) {
    setProperty("look", "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QHBoxLayout* row = makeRow({}, 16);
    row->setContentsMargins(10, 6, 10, 6);
    for (QLayout* part : {makeFileList(), makeEngineList(), makeOptions()}) {
        row->addLayout(part, 1);
    }
    setLayout(row);
    hide();
    session.commands.onToggle(Command::MoreOptions, this, [this](bool shown) { setVisible(shown); });
    connect(&choices_, &Choices::changed, this, &PlanPanel::follow);
    follow();
}

QLayout* PlanPanel::makeFileList() {
    QListView* list = makeList("Files", choices_.files, "Drop files here");
    QAction* remove = session_.commands.on(Command::RemoveFile, this,
                                           [this, list] { choices_.files.removeRow(list->currentIndex().row()); });
    remove->setShortcutContext(Qt::WidgetShortcut);
    list->addAction(remove);
    const auto enable = [=] { remove->setEnabled(list->selectionModel()->hasSelection()); };
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(&choices_, &Choices::changed, this, enable);
    enable();
    return withHeading(list, {makeLabel("Files", "heading"), nullptr, makeButton(remove, "remove", "link")});
}

QLayout* PlanPanel::makeEngineList() {
    const Commands& commands = session_.commands;
    QListView* list = makeList("Engines", choices_.engines, "Asking the engines…", &session_.highlight);
    QAction* all = commands.on(Command::CheckAll, this, [this] { choices_.engines.choose({}); });
    QAction* none = commands.on(Command::CheckNone, this, [this] { choices_.engines.choose(std::set<std::string>()); });
    QAction* current = commands.on(Command::MakeCurrent, this, [this, list] {
        choices_.engines.setBaseline(list->currentIndex().data(role::series).toString().toStdString());
    });
    current->setEnabled(false);
    list->addActions({current, all, none});
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [=] { current->setEnabled(list->selectionModel()->hasSelection()); });
    return withHeading(
        list, {makeLabel("Engines", "heading"), nullptr, makeButton(all, "all", "link"),
               makeButton(none, "none", "link"), makeButton(commands[Command::ManageEngines], "manage…", "link")});
}

template <typename Choice>
QCheckBox* PlanPanel::makeChoice(Command command, const char* text, std::vector<Choice> CodecPlan::* list,
                                 Choice choice) {
    QCheckBox* box = session_.commands.checkBox(command, text);
    box->setMinimumWidth(125);
    const auto isChosen = [=, this] { return std::ranges::count(choices_.options().*list, choice) > 0; };
    box->setChecked(isChosen());
    connect(&choices_, &Choices::changed, box, [=] { box->setChecked(isChosen()); });
    connect(box, &QCheckBox::toggled, this, [=, this](bool checked) {
        if (checked != isChosen()) {
            choices_.edit([&](CodecPlan& plan) {
                checked ? (plan.*list).push_back(choice) : void(std::erase(plan.*list, choice));
                std::ranges::sort(plan.*list);
            });
        }
    });
    return box;
}

QLayout* PlanPanel::makeOptions() {
    QCheckBox* tail = session_.commands.checkBox(Command::LatencyTail, "enough for p99");
    tail->setAccessibleName("Enough operations for p99");
    tail->setToolTip("Time at least 500 single operations of each engine, even past the time limit");
    connect(tail, &QCheckBox::toggled, this, [this](bool checked) {
        if (!updating_) {
            choices_.edit([&](CodecPlan& plan) {
                plan.latencyOperations = checked ? std::optional<std::int64_t>(operationsForP99) : std::nullopt;
            });
        }
    });
    sizes_->setToolTip("Scales each array, stream of documents or built-in sample to each of these sizes");
    for (const QLineEdit* field : {threads_, sizes_}) {
        connect(field, &QLineEdit::textChanged, this, &PlanPanel::takeLists);
    }
    budget_->setAccessibleName("Time limit");
    budget_->setRange(0, 86'400);
    budget_->setDecimals(0);
    budget_->setSingleStep(5);
    budget_->setSuffix(" s");
    budget_->setSpecialValueText("automatic");
    connect(budget_, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        if (!updating_) {
            const QScopedValueRollback editing(updating_, true);
            choices_.edit(
                [&](CodecPlan& plan) { plan.budgetSeconds = seconds > 0 ? std::optional(seconds) : std::nullopt; });
        }
    });
    connect(heap_, &QDoubleSpinBox::valueChanged, this, [this] {
        if (!updating_) {
            const QScopedValueRollback editing(updating_, true);
            choices_.edit([&](CodecPlan& plan) { plan.heapBytes = heap_->bytes(); });
        }
    });
    session_.commands.on(Command::TimeLimit, this, [this] {
        session_.commands[Command::MoreOptions]->setChecked(true);
        budget_->setFocus();
        budget_->selectAll();
    });

    QFormLayout* form = makeFormLayout();
    form->setVerticalSpacing(4);
    form->addRow("Measure", makeRow({makeChoice(Command::Decoding, "decode", &CodecPlan::ops, Op::Decode),
                                     makeChoice(Command::Encoding, "encode", &CodecPlan::ops, Op::Encode), nullptr}));
    form->addRow("With",
                 makeRow({makeChoice(Command::GenericValues, "generic values", &CodecPlan::models, Model::Generic),
                          makeChoice(Command::Structs, "structs", &CodecPlan::models, Model::Typed), nullptr}));
    form->addRow("Through", makeRow({makeChoice(Command::Buffers, "a buffer", &CodecPlan::ios, Io::Buffer),
                                     makeChoice(Command::Streams, "a stream", &CodecPlan::ios, Io::Stream), nullptr}));
    form->addRow("Threads", makeRow({threads_, makeLabel("Heap"), heap_}));
    form->addRow("Sizes", sizes_);
    form->addRow("Time limit", makeRow({budget_, tail}));
    return form;
}

void PlanPanel::takeLists() {
    if (updating_) {
        return;
    }
    const QScopedValueRollback editing(updating_, true);
    try {
        const std::vector<int> threads = parseList(threads_->text(), parseThreads);
        choices_.setLists(threads.empty() ? CodecPlan().threads : threads, parseList(sizes_->text(), parseSize), {});
    } catch (const InputError& error) {
        choices_.setLists(CodecPlan().threads, {}, oneLine(error.what()));
    }
}

void PlanPanel::follow() {
    if (updating_) {
        return;
    }
    const QScopedValueRollback showing(updating_, true);
    const CodecPlan& plan = choices_.options();
    budget_->setValue(plan.budgetSeconds.value_or(0));
    heap_->setBytes(plan.heapBytes);
    session_.commands[Command::LatencyTail]->setChecked(plan.latencyOperations.has_value());
    // What was mistyped stays, to be mended.
    if (choices_.plan()) {
        QStringList sizes;
        std::ranges::transform(choices_.sizes(), std::back_inserter(sizes),
                               [](std::uint64_t bytes) { return toQt(sizeText(bytes)); });
        sizes_->setText(sizes.join(", "));
        setNumbers(*threads_, plan.threads);
    }
}

}  // namespace jsongauge::ui
