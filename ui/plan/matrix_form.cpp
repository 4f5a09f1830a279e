#include "ui/plan/matrix_form.h"

#include <QFormLayout>
#include <QScreen>

#include "core/input/scale.h"
#include "core/model/error.h"
#include "ui/style/text.h"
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

template <typename Choice>
std::vector<Choice> checkedOf(const std::map<Choice, QCheckBox*>& boxes) {
    std::vector<Choice> checked;
    for (const auto& [choice, box] : boxes) {
        if (box->isChecked()) {
            checked.push_back(choice);
        }
    }
    return checked;
}

int parseThreads(std::string_view word) {
    const int threads = toQt(word).toInt();
    if (threads < 1 || threads > mostThreads) {
        throw InputError("'" + std::string(word) + "' is not a thread count from 1 to " + std::to_string(mostThreads));
    }
    return threads;
}

}  // namespace

MatrixForm::MatrixForm(const Menus& menus, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      tail_(makeOption(menus.run, "Time Enough Operations for &p99", "Ctrl+Shift+P", "enough for p99")),
      problem_(makeLabel({}, "problem")) {
    const auto add = [&](auto& boxes, auto choice, const char* entry, const char* key, const char* meaning) {
        const QString name = toQt(nameOf(choice));
        QCheckBox* box = boxes[choice] = makeOption(menus.run, entry, key, name);
        box->setAccessibleName(name + " cells");
        box->setToolTip(meaning);
        connect(box, &QCheckBox::toggled, this, &MatrixForm::changed);
        return box;
    };
    const auto pair = [](QCheckBox* first, QCheckBox* second) {
        first->setMinimumWidth(80);
        return makeRow({first, second, nullptr});
    };
    QCheckBox* generic =
        add(models_, Model::Generic, "Measure &Generic Values", "Ctrl+Shift+I", "Maps, slices or a DOM");
    QCheckBox* typed =
        add(models_, Model::Typed, "Measure T&yped Values", "Ctrl+Shift+Y", "Structs: inferred, or your own Go type");
    QCheckBox* buffer = add(ios_, Io::Buffer, "Measure B&uffers", "Ctrl+Shift+K", "The whole text in memory");
    QCheckBox* stream = add(ios_, Io::Stream, "Measure &Streams", "Ctrl+Shift+S", "Through a reader or a writer");
    threads_->setAccessibleName("Thread counts");
    threads_->setPlaceholderText("1, or a list: 1, 2, 4");
    sizes_->setAccessibleName("Sizes");
    sizes_->setPlaceholderText("as they are, or: 100B, 10kB, 1MB");
    sizes_->setToolTip("Scales each array, stream of documents or built-in sample to each of these sizes");
    sizes_->setMinimumWidth(sizes_->fontMetrics().horizontalAdvance(sizes_->placeholderText()) + 24);
    tail_->setAccessibleName("Enough operations for p99");
    tail_->setToolTip("Time at least 500 single operations of each engine, even past the budget");
    problem_->setWordWrap(true);
    problem_->hide();

    setProperty("look", "card");
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(makeLabel("Model", "muted"), pair(generic, typed));
    form->addRow(makeLabel("I/O", "muted"), pair(buffer, stream));
    form->addRow(makeLabel("Threads", "muted"), threads_);
    form->addRow(makeLabel("Sizes", "muted"), sizes_);
    form->addRow(makeLabel("Latency", "muted"), tail_);
    form->addRow(problem_);

    connect(tail_, &QCheckBox::toggled, this, &MatrixForm::changed);
    for (const QLineEdit* field : {threads_, sizes_}) {
        connect(field, &QLineEdit::textChanged, this, &MatrixForm::changed);
        connect(field, &QLineEdit::returnPressed, this, &QWidget::close);
    }
    connect(this, &MatrixForm::changed, this, [this] {
        problem_->setText(problem());
        problem_->setVisible(!problem_->text().isEmpty());
    });
}

QString MatrixForm::problem() const {
    if (checkedOf(models_).empty()) {
        return "Check generic, typed or both.";
    }
    if (checkedOf(ios_).empty()) {
        return "Check buffer, stream or both.";
    }
    try {
        parseList(threads_->text(), parseThreads);
        parseList(sizes_->text(), parseSize);
    } catch (const InputError& error) {
        return oneLine(error.what());
    }
    return {};
}

void MatrixForm::fill(CodecPlan& plan) const {
    if (!problem().isEmpty()) {
        return;
    }
    plan.models = checkedOf(models_);
    plan.goType = models_.at(Model::Typed)->isChecked() ? goType_ : GoType();
    plan.ios = checkedOf(ios_);
    if (std::vector<int> threads = parseList(threads_->text(), parseThreads); !threads.empty()) {
        plan.threads = std::move(threads);
    }
    if (tail_->isChecked()) {
        plan.latencyOperations = operationsForP99;
    }
}

std::vector<std::uint64_t> MatrixForm::sizes() const {
    return problem().isEmpty() ? parseList(sizes_->text(), parseSize) : std::vector<std::uint64_t>();
}

QString MatrixForm::summary() const {
    if (!problem().isEmpty()) {
        return "⚠ needs a fix";
    }
    const CodecPlan usual;
    CodecPlan plan;
    fill(plan);
    const QString typed = plan.goType.name.empty() ? "typed" : oneLine(plan.goType.name);
    const QString unusual = joinParts({plan.models == usual.models ? "" : typed, plan.ios == usual.ios ? "" : "stream",
                                       plan.threads == usual.threads ? "" : "threads", sizes().empty() ? "" : "sizes",
                                       plan.latencyOperations ? "p99" : ""});
    return unusual.isEmpty() ? "generic · buffer" : unusual;
}

void MatrixForm::setChoices(const CodecPlan& plan, const QString& sizes) {
    goType_ = plan.goType;
    for (const auto& [model, box] : models_) {
        box->setChecked(std::ranges::count(plan.models, model) > 0);
    }
    for (const auto& [io, box] : ios_) {
        box->setChecked(std::ranges::count(plan.ios, io) > 0);
    }
    QStringList threads;
    for (const int count : plan.threads) {
        threads << QString::number(count);
    }
    threads_->setText(threads.join(", "));
    sizes_->setText(sizes);
    tail_->setChecked(plan.latencyOperations.has_value());
    emit changed();
}

void MatrixForm::useGoType(const GoType& type) {
    goType_ = type;
    models_.at(Model::Typed)->setChecked(true);
    models_.at(Model::Generic)->setChecked(models_.at(Model::Generic)->isChecked() && type.name.empty());
    emit changed();
}

void MatrixForm::popUpAt(const QWidget& anchor) {
    adjustSize();
    const QPoint below = anchor.mapToGlobal(QPoint(0, anchor.height() + 2));
    // With room for the line that names a problem.
    const int lowest = anchor.screen()->availableGeometry().bottom() - height() - 3 * fontMetrics().height();
    move(below.x(), std::min(below.y(), lowest));
    show();
    models_.at(Model::Generic)->setFocus();
}

}  // namespace jsongauge::ui
