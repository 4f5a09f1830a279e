#include "ui/views/chart_tabs.h"

#include "core/model/load_plan.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ChartTabs::ChartTabs(const Menus& menus)
    : bar_(makeTabBar("Charts on show")),
      conditions_(makeWrappingLabel("small")),
      limitField_(widgetOf(makeRow({makeLabel("p99 limit", "muted"), limit_}))) {
    QMenu& menu = *menus.view.addMenu("&Charts");
    for (const ChartTab& tab : chartTabs()) {
        const int index = bar_->addTab(tab.title);
        bar_->setTabToolTip(index, QString(tab.title) + " (" + tab.key + ")");
        commands_.push_back(addCommand(menu, tab.title, tab.key, [this, index] { choose(index); }));
        commands_.back()->setEnabled(false);
    }
    bar_->setProperty("look", "underlined");
    connect(bar_, &QTabBar::currentChanged, this, &ChartTabs::choose);
    conditions_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    conditions_->setAccessibleDescription("Conditions");

    limit_->setAccessibleName("p99 limit of the sweep");
    limit_->setRange(0.01, highestP99LimitMs);
    limit_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    limit_->setSuffix(" ms");
    limit_->setKeyboardTracking(false);
    limit_->setFixedWidth(100);
    connect(limit_, &QDoubleSpinBox::valueChanged, this, [this](double milliseconds) {
        p99LimitNs_ = milliseconds * 1e6;
        emit changed();
    });
    menu.addSeparator();
    setLimit_ = addCommand(menu, "Set the Sweep's p99 L&imit", "Ctrl+M", [this] {
        limit_->setFocus();
        limit_->selectAll();
    });
    setLimit_->setEnabled(false);

    QHBoxLayout* row = makeRow({bar_, conditions_, limitField_}, 10);
    row->setStretch(1, 1);
    setLayout(row);
}

void ChartTabs::setSubject(const Subject& subject) {
    if (std::exchange(run_, subject.report->summary.id) != subject.report->summary.id) {
        p99LimitNs_.reset();
    }
    const QSignalBlocker quietBar(bar_);
    for (int index = 0; index < bar_->count(); ++index) {
        const bool applies = chartTabs()[index].applies(subject);
        if (applies != bar_->isTabVisible(index)) {
            bar_->setTabVisible(index, applies);
        }
        commands_[index]->setEnabled(applies);
    }
    bar_->setCurrentIndex(bar_->isTabVisible(chosen_) ? chosen_ : 0);
    bar_->updateGeometry();
    conditions_->setText(current().caption(subject).conditions);

    const bool sweep = &current() == &tabOf("sweep");
    // Only when it differs, or a live run would overwrite what is being typed.
    if (const double limitMs = sweep ? p99LimitNs_.value_or(subject.sweep()->p99LimitNs) / 1e6 : limit_->value();
        std::abs(limitMs - limit_->value()) > 0.009) {
        const QSignalBlocker quietLimit(limit_);
        limit_->setValue(limitMs);
    }
    limitField_->setVisible(sweep);
    setLimit_->setEnabled(sweep);
}

const ChartTab& ChartTabs::current() const {
    return chartTabs()[bar_->currentIndex()];
}

void ChartTabs::choose(int tab) {
    chosen_ = tab;
    emit changed();
}

}  // namespace jsongauge::ui
