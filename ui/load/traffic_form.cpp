#include "ui/load/traffic_form.h"

#include <QRegularExpression>

#include <cmath>

#include "core/model/error.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

enum Loop { Closed, Open, Searching };

/// Two fields on one row, of which the form labels the first.
void addPair(QFormLayout& form, const QString& firstLabel, QWidget* first, const QString& secondLabel,
             QWidget* second) {
    QLabel* label = makeLabel(secondLabel);
    label->setBuddy(second);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance("Server cores") + 8);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout* row = makeRow({first, label, second});
    for (QWidget* field : {first, second}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->setStretchFactor(field, 1);
    }
    QLabel* leading = makeLabel(firstLabel);
    leading->setBuddy(first);
    form.addRow(leading, row);
}

std::vector<double> ratesIn(const QLineEdit& line) {
    // The charts write "1,500 req/s", which here would be a sweep of 1 and 500.
    static const QRegularExpression thousands(R"((?<![\d.])(\d{1,2}),(\d{3})(?!\d))");
    if (const QRegularExpressionMatch match = thousands.match(line.text()); match.hasMatch()) {
        const QString advice = "Rates: write %1%2, or for a sweep %1, %2";
        throw InputError(advice.arg(match.captured(1), match.captured(2)).toStdString());
    }
    return numbersIn(line);
}

}  // namespace

TrafficForm::TrafficForm(QFormLayout& form) {
    loop_->addItems(
        {"closed: as fast as replies come", "open: at a fixed rate", "open: find the highest rate under the limit"});
    loop_->setToolTip("A closed loop compares throughput, and an open loop p99");
    rates_->setEnabled(false);
    QObject::connect(loop_, &QComboBox::currentIndexChanged, rates_,
                     [rates = rates_](int loop) { rates->setEnabled(loop == Open); });
    connections_->setToolTip("Several numbers make a sweep");
    rates_->setToolTip("Requests a second. Several numbers make a sweep");
    limit_->setAccessibleName("p99 limit");
    limit_->setToolTip("A sweep names the highest rate that keeps p99 under this");
    limit_->setRange(0.01, highestP99LimitMs);
    limit_->setSuffix(" ms");
    warmUp_->setToolTip("Before each round's timed period");
    duration_->setToolTip("The timed period of each round");
    timeout_->setToolTip("For one request");
    seed_->setToolTip("Seeds the order of the rounds");
    metrics_->setSpecialValueText("off");
    metrics_->setToolTip("Serves /metrics for Prometheus on this port of 127.0.0.1; 0 takes any free one");

    form.addRow("&Loop", loop_);
    form.addRow("&Connections", connections_);
    form.addRow("&Rates", rates_);
    form.addRow("p99 l&imit", limit_);
    form.addRow(makeLabel("Pace", "heading"));
    addPair(form, "W&arm-up", warmUp_, "Dura&tion", duration_);
    addPair(form, "Rou&nds", rounds_, "Timeout", timeout_);
    addPair(form, "Seed", seed_, "Server cores", cores_);
    addPair(form, "Metrics port", metrics_, "Live heap", heap_);
}

void TrafficForm::setPlan(const LoadPlan& plan) {
    loop_->setCurrentIndex(plan.findsRate ? Searching : plan.rates.empty() ? Closed : Open);
    setNumbers(*connections_, plan.connections);
    setNumbers(*rates_, plan.rates);
    limit_->setValue(plan.p99LimitMs);
    warmUp_->set(plan.warmUpSeconds);
    duration_->set(plan.durationSeconds);
    rounds_->set(plan.rounds);
    timeout_->set(plan.timeoutSeconds);
    cores_->set(plan.serverCores);
    metrics_->set(plan.metricsPort);
    heap_->setBytes(plan.heapBytes);
    seed_->setText(plan.seed ? QString::number(*plan.seed) : QString());
}

void TrafficForm::fill(LoadPlan& plan) const {
    plan.connections.clear();
    for (const double count : numbersIn(*connections_)) {
        if (count != std::floor(count) || std::abs(count) > 1e9) {
            throw InputError("Connections: " + QString::number(count).toStdString() + " is not a possible count");
        }
        plan.connections.push_back(static_cast<int>(count));
    }
    plan.rates = loop_->currentIndex() == Open ? ratesIn(*rates_) : std::vector<double>();
    plan.findsRate = loop_->currentIndex() == Searching;
    plan.heapBytes = heap_->bytes();
    plan.p99LimitMs = limit_->value();
    plan.warmUpSeconds = warmUp_->get<double>();
    plan.durationSeconds = duration_->get<double>();
    plan.rounds = rounds_->get<int>();
    plan.timeoutSeconds = timeout_->get<double>();
    plan.serverCores = cores_->get<int>();
    plan.metricsPort = metrics_->get<int>();
    if (const QString text = seed_->text().trimmed(); !text.isEmpty()) {
        bool valid = false;
        const qlonglong seed = text.toLongLong(&valid);
        if (!valid || seed < 0) {
            throw InputError("Seed: '" + text.toStdString() + "' is not a whole number from 0");
        }
        plan.seed = seed;
    }
}

}  // namespace jsongauge::ui
