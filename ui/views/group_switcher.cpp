#include "ui/views/group_switcher.h"

#include <array>

#include "core/report/units.h"
#include "ui/style/text.h"
#include "ui/views/widgets.h"

namespace jsongauge::ui {
namespace {

bool isUnderLoad(const Group& group) {
    return group.parameters.contains(parameter::workload);
}

QString corpusOf(const Group& group) {
    const bool chosen = !isUnderLoad(group) || valueOf(group.parameters, parameter::workload) == "corpus";
    return group.corpus && chosen ? toQt(group.corpus->name) : QString();
}

QString operationOf(const Group& group) {
    if (isUnderLoad(group)) {
        return toQt(valueOf(group.parameters, corpusOf(group).isEmpty() ? parameter::workload : parameter::op));
    }
    // All that the name says besides the corpus, so that any further parameter gets its tabs.
    const QString prefix = corpusOf(group) + " · ";
    const QString name = toQt(group.name);
    return name.startsWith(prefix) ? name.mid(prefix.size()) : name;
}

QString connectionsOf(const Group& group) {
    const auto count = toQt(valueOf(group.parameters, parameter::connections)).toULongLong();
    return count > 0 ? toQt(formatCount(count, "connection")) : QString();
}

QString rateOf(const Group& group) {
    const double rate = toQt(valueOf(group.parameters, parameter::rate)).toDouble();
    return rate > 0 ? QLocale(QLocale::English).toString(rate, 'g', 16) + " req/s" : QString();
}

QString stackOf(const Group& group) {
    return toQt(valueOf(group.parameters, parameter::stack));
}

struct Dimension {
    const char* name = nullptr;
    const char* command = nullptr;
    const char* key = nullptr;
    QString (*tabOf)(const Group&) = nullptr;
    /// Whether it is worth its room when all groups agree in it.
    bool shownAlone = false;
};

constexpr std::array dimensions{
    Dimension{"Operation on show", "Next &Operation", "Ctrl+Tab", operationOf, true},
    Dimension{"Corpus on show", "&Next Corpus", "Ctrl+PgDown", corpusOf, true},
    Dimension{"HTTP stack on show", "Next &HTTP Stack", "Ctrl+H", stackOf, true},
    Dimension{"Connections on show", "Next Number of &Connections", "Ctrl+N", connectionsOf},
    Dimension{"Rate on show", "Next R&ate", "Ctrl+J", rateOf},
};
constexpr std::size_t corpusDimension = 1;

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
}

void step(QTabBar& bar, int tabs) {
    if (bar.count() > 0) {
        bar.setCurrentIndex((bar.currentIndex() + tabs + bar.count()) % bar.count());
    }
}

}  // namespace

GroupSwitcher::GroupSwitcher(const Menus& menus) {
    QHBoxLayout* row = makeRow({}, 8);
    for (const Dimension& dimension : dimensions) {
        QTabBar* bar = bars_.emplace_back(makeTabBar(dimension.name));
        row->addWidget(dividers_.emplace_back(makeLabel({}, "divider")));
        row->addWidget(bar);
        connect(bar, &QTabBar::currentChanged, this, &GroupSwitcher::switched);
        commands_.push_back(addCommand(menus.view, dimension.command, dimension.key, [bar] { step(*bar, 1); }));
    }
    row->addStretch(1);
    setLayout(row);
    addCommand(menus.view, "&Previous Corpus", "Ctrl+PgUp", [this] { step(*bars_[corpusDimension], -1); });
    menus.view.addSeparator();
}

void GroupSwitcher::setGroups(const std::vector<Group>& groups) {
    std::vector<QStringList> places(groups.size());
    std::array<QStringList, dimensions.size()> tabs;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (std::size_t index = 0; index < dimensions.size(); ++index) {
            places[group] << dimensions[index].tabOf(groups[group]);
            tabs[index] << places[group].back();
        }
    }
    if (std::exchange(places_, places) == places) {
        return;
    }
    bool anyShown = false;
    for (std::size_t index = 0; index < dimensions.size(); ++index) {
        QTabBar& bar = *bars_[index];
        setTabs(bar, tabs[index]);
        const bool shown = bar.count() > 1 || (dimensions[index].shownAlone && !keyOf(bar).isEmpty());
        bar.setVisible(shown);
        // A bar that may scroll is never narrower than its arrows need, and shrinks before the others.
        bar.setUsesScrollButtons(bar.count() > 2);
        dividers_[index]->setVisible(shown && anyShown);
        commands_[index]->setEnabled(bar.count() > 1);
        anyShown = anyShown || shown;
    }
}

void GroupSwitcher::setCurrent(std::size_t group) {
    for (std::size_t index = 0; index < bars_.size(); ++index) {
        const QSignalBlocker quiet(bars_[index]);
        for (int tab = 0; tab < bars_[index]->count(); ++tab) {
            if (bars_[index]->tabData(tab).toString() == places_.at(group)[static_cast<qsizetype>(index)]) {
                bars_[index]->setCurrentIndex(tab);
            }
        }
    }
}

std::size_t GroupSwitcher::current() const {
    // Not every combination need exist; the corpus then counts for most.
    const auto agreement = [&](const QStringList& place) {
        std::size_t score = 0;
        for (std::size_t index = 0; index < bars_.size(); ++index) {
            const std::size_t weight = index == corpusDimension ? bars_.size() : 1;
            score += place[static_cast<qsizetype>(index)] == keyOf(*bars_[index]) ? weight : 0;
        }
        return score;
    };
    return std::ranges::max_element(places_, {}, agreement) - places_.begin();
}

}  // namespace jsongauge::ui
