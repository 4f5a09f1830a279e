#include "ui/views/group_switcher.h"

#include <QListView>
#include <QStringListModel>

#include <array>
#include <numeric>

#include "core/analysis/report/units.h"
#include "ui/charts/imported_charts.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

bool isUnderLoad(const Group& group) {
    return group.parameters.contains(parameter::workload);
}

QString corpusOf(const Group& group) {
    const bool chosen = !isUnderLoad(group) || valueOf(group.parameters, parameter::workload) == "corpus";
    return group.corpus && chosen ? toQt(group.corpus->name) : QString();
}

/// Empty for a corpus that was not scaled, or whose name does not say so.
QString sizeOf(const Group& group) {
    const QString name = isUnderLoad(group) ? QString() : corpusOf(group);
    const QString prefix = name.isEmpty() ? name : toQt(group.corpus->scaledFrom) + ", ";
    return prefix.size() > 2 && name.startsWith(prefix) ? name.mid(prefix.size()) : QString();
}

QString familyOf(const Group& group) {
    return sizeOf(group).isEmpty() ? corpusOf(group) : toQt(group.corpus->scaledFrom);
}

QString modelOf(const Group& group) {
    return isUnderLoad(group) ? QString() : toQt(valueOf(group.parameters, parameter::model));
}

QString ioOf(const Group& group) {
    return isUnderLoad(group) ? QString() : toQt(valueOf(group.parameters, parameter::io));
}

QString threadsOf(const Group& group) {
    const QString count = isUnderLoad(group) ? QString() : toQt(valueOf(group.parameters, parameter::threads));
    return count.isEmpty() ? count : count + (count == "1" ? " thread" : " threads");
}

QString operationOf(const Group& group) {
    if (isUnderLoad(group)) {
        return toQt(valueOf(group.parameters, corpusOf(group).isEmpty() ? parameter::workload : parameter::op));
    }
    // All that the name says besides what has a bar of its own, so that any further parameter gets its tabs.
    const QString prefix = corpusOf(group) + " · ";
    const QString name = toQt(group.name);
    QStringList parts = (name.startsWith(prefix) ? name.mid(prefix.size()) : name).split(" · ");
    for (const auto tabOf : {modelOf, ioOf, threadsOf}) {
        parts.removeOne(tabOf(group));
    }
    return joinParts(parts);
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
    /// For one that is on the second line: the tab that goes without saying.
    const char* usual = nullptr;
};

constexpr std::array dimensions{
    Dimension{"Operation on show", "Next &Operation", "Ctrl+Tab", operationOf, true},
    Dimension{"File on show", "&Next File", "Ctrl+PgDown", familyOf, true},
    Dimension{"HTTP stack on show", "Next &HTTP Stack", "Ctrl+H", stackOf, true},
    Dimension{"Connections on show", "Next Number of &Connections", "Ctrl+N", connectionsOf},
    Dimension{"Rate on show", "Next R&ate", "Ctrl+J", rateOf},
    Dimension{"Model on show", "Next &Model", "Ctrl+Y", modelOf, false, "generic"},
    Dimension{"I/O on show", "Next Kind of I/O", "Ctrl+I", ioOf, false, "buffer"},
    Dimension{"Threads on show", "Next Number of Threads", "Ctrl+U", threadsOf, false, "1 thread"},
    Dimension{"Size on show", "Next Si&ze", "Ctrl+]", sizeOf, false, ""},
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
        const int tab = bar.addTab(text.isEmpty() ? dash : withoutMnemonic(text));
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

GroupSwitcher::GroupSwitcher(Session& session) {
    const std::array rows{makeRow({list_}, 8), makeRow({}, 8)};
    // These settings keep Qt from measuring each of thousands of names.
    auto* view = new QListView;
    view->setUniformItemSizes(true);
    list_->setView(view);
    list_->setModel(new QStringListModel(list_));
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list_->setMinimumContentsLength(40);
    list_->setStyleSheet("combobox-popup: 0");
    list_->setMaxVisibleItems(20);
    list_->setAccessibleName("Group on show");
    list_->hide();
    connect(list_, &QComboBox::currentIndexChanged, this, &GroupSwitcher::switched);
    for (const Dimension& dimension : dimensions) {
        QHBoxLayout* row = rows[dimension.usual != nullptr ? 1 : 0];
        QTabBar* bar = bars_.emplace_back(makeTabBar(dimension.name));
        row->addWidget(dividers_.emplace_back(makeLabel({}, "divider")));
        row->addWidget(bar);
        connect(bar, &QTabBar::currentChanged, this, [this, index = bars_.size() - 1] { follow(index); });
        commands_.push_back(
            session.commands.add(Menu::Groups, dimension.command, dimension.key, this, [bar] { step(*bar, 1); }));
    }
    QVBoxLayout* column = makeColumn({}, 2);
    for (QHBoxLayout* row : rows) {
        row->addStretch(1);
        column->addLayout(row);
    }
    setLayout(column);
    session.commands.on(Command::NextGroup, this, [this] {
        if (const std::size_t count = std::max<std::size_t>(places_.size(), list_->count()); count > 0) {
            setCurrent((current() + 1) % count);
            emit switched();
        }
    });
    session.commands.on(Command::PreviousFile, this, [this] { step(*bars_[corpusDimension], -1); });
    setBars({});
}

void GroupSwitcher::setGroups(const std::vector<Group>& groups) {
    QStringList names;
    if (!groups.empty() && isImported(groups.front())) {
        std::ranges::transform(groups, std::back_inserter(names), oneLine, &Group::name);
        setBars({});
    } else {
        setBars(groups);
    }
    setList(names);
}

void GroupSwitcher::setList(const QStringList& names) {
    const QSignalBlocker quiet(list_);
    const QString before = list_->currentText();
    static_cast<QStringListModel*>(list_->model())->setStringList(names);
    list_->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, names.indexOf(before))));
    list_->setToolTip(toQt(formatCount(names.size(), "group")) + "; Ctrl+. shows the next");
    list_->setVisible(!names.isEmpty());
}

void GroupSwitcher::setBars(const std::vector<Group>& groups) {
    std::vector<QStringList> places(groups.size());
    std::array<QStringList, dimensions.size()> tabs;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (std::size_t index = 0; index < dimensions.size(); ++index) {
            places[group] << dimensions[index].tabOf(groups[group]);
        }
    }
    std::vector<std::size_t> bySize(groups.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, {},
                             [&](std::size_t group) { return groups[group].corpus ? groups[group].corpus->bytes : 0; });
    for (const std::size_t group : bySize) {
        for (std::size_t index = 0; index < dimensions.size(); ++index) {
            tabs[index] << places[group][static_cast<qsizetype>(index)];
        }
    }
    if (std::exchange(places_, places) == places && !places.empty()) {
        return;
    }
    std::array<bool, 2> anyShown{};
    for (std::size_t index = 0; index < dimensions.size(); ++index) {
        QTabBar& bar = *bars_[index];
        setTabs(bar, tabs[index]);
        const char* usual = dimensions[index].usual;
        // The question above says which model it is.
        const bool worthSaying =
            usual != nullptr ? keyOf(bar) != usual && dimensions[index].tabOf != modelOf : dimensions[index].shownAlone;
        const bool shown = bar.count() > 1 || (worthSaying && !keyOf(bar).isEmpty());
        bool& lineBegun = anyShown[usual != nullptr ? 1 : 0];
        bar.setVisible(shown);
        // A bar that may scroll is never narrower than its arrows need, and shrinks before the others.
        bar.setUsesScrollButtons(bar.count() > 2);
        dividers_[index]->setVisible(shown && lineBegun);
        commands_[index]->setEnabled(bar.count() > 1);
        lineBegun = lineBegun || shown;
    }
    if (!places_.empty()) {
        setCurrent(nearest(corpusDimension));
    }
}

void GroupSwitcher::setCurrent(std::size_t group) {
    if (places_.empty()) {
        const QSignalBlocker quiet(list_);
        list_->setCurrentIndex(static_cast<int>(group));
        return;
    }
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
    return list_->count() > 0 ? list_->currentIndex() : nearest(corpusDimension);
}

void GroupSwitcher::follow(std::size_t moved) {
    setCurrent(nearest(moved));
    emit switched();
}

std::size_t GroupSwitcher::nearest(std::size_t weightiest) const {
    const auto agreement = [&](const QStringList& place) {
        std::size_t score = 0;
        for (std::size_t index = 0; index < bars_.size(); ++index) {
            const std::size_t weight = index == weightiest ? bars_.size() : 1;
            score += place[static_cast<qsizetype>(index)] == keyOf(*bars_[index]) ? weight : 0;
        }
        return score;
    };
    return std::ranges::max_element(places_, {}, agreement) - places_.begin();
}

}  // namespace jsongauge::ui
