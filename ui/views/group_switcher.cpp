#include "ui/views/group_switcher.h"

#include "ui/style/text.h"
#include "ui/views/widgets.h"

namespace jsongauge::ui {
namespace {

QString keyOf(const QTabBar& bar) {
    return bar.tabData(bar.currentIndex()).toString();
}

void setTabs(QTabBar& bar, QStringList keys) {
    const QSignalBlocker quiet(bar);
    const QString before = keyOf(bar);
    keys.removeDuplicates();
    while (bar.count() > 0) {
        bar.removeTab(bar.count() - 1);
    }
    for (const QString& key : keys) {
        const QString text = bar.fontMetrics().elidedText(oneLine(key.toStdString()), Qt::ElideMiddle, 220);
        const int tab = bar.addTab(withoutMnemonic(text));
        bar.setTabData(tab, key);
        bar.setTabToolTip(tab, tooltipHtml(key));
    }
    bar.setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, keys.indexOf(before))));
    bar.setVisible(keys != QStringList{QString()});
}

void step(QTabBar& bar, int tabs) {
    if (bar.count() > 0) {
        bar.setCurrentIndex((bar.currentIndex() + tabs + bar.count()) % bar.count());
    }
}

}  // namespace

GroupSwitcher::GroupSwitcher(const Menus& menus) {
    corpora_->setAccessibleName("Corpus on show");
    operations_->setAccessibleName("Operation on show");
    for (QTabBar* bar : {operations_, corpora_}) {
        bar->setDrawBase(false);
        bar->setExpanding(false);
        connect(bar, &QTabBar::currentChanged, this, &GroupSwitcher::switched);
    }
    operations_->setUsesScrollButtons(false);
    QHBoxLayout* row = makeRow({operations_, makeLabel({}, "divider"), corpora_}, 10);
    row->setStretch(2, 1);
    setLayout(row);

    addCommand(menus.view, "Next &Operation", "Ctrl+Tab", [this] { step(*operations_, 1); });
    addCommand(menus.view, "&Next Corpus", "Ctrl+PgDown", [this] { step(*corpora_, 1); });
    addCommand(menus.view, "&Previous Corpus", "Ctrl+PgUp", [this] { step(*corpora_, -1); });
    menus.view.addSeparator();
}

void GroupSwitcher::setGroups(const std::vector<Group>& groups) {
    std::vector<Place> places;
    QStringList corpora;
    QStringList operations;
    for (const Group& group : groups) {
        const QString corpus = group.corpus ? toQt(group.corpus->name) : QString();
        // All that the name says besides the corpus, so that any further parameter gets its tabs.
        QString operation = toQt(group.name);
        if (const QString prefix = corpus + " · "; operation.startsWith(prefix)) {
            operation.remove(0, prefix.size());
        }
        places.push_back({corpus, operation});
        corpora << corpus;
        operations << operation;
    }
    if (places != places_) {
        places_ = std::move(places);
        setTabs(*corpora_, corpora);
        setTabs(*operations_, operations);
    }
}

std::size_t GroupSwitcher::current() const {
    auto found = std::ranges::find(places_, Place{keyOf(*corpora_), keyOf(*operations_)});
    if (found == places_.end()) {
        found = std::ranges::find(places_, keyOf(*corpora_), &Place::corpus);
    }
    return found == places_.end() ? 0 : found - places_.begin();
}

}  // namespace jsongauge::ui
