#pragma once

#include <QTabBar>
#include <QWidget>

#include <vector>

#include "core/report/report.h"
#include "ui/views/menus.h"

namespace jsongauge::ui {

/// Tabs for a run's corpora and for its operations. Only the user moves them.
class GroupSwitcher : public QWidget {
    Q_OBJECT

public:
    explicit GroupSwitcher(const Menus& menus);

    /// Stays on the same corpus and operation where the new groups have them.
    void setGroups(const std::vector<Group>& groups);
    /// An index into the groups; 0 when there are none.
    std::size_t current() const;

signals:
    void switched();

private:
    /// A group's two tabs.
    struct Place {
        QString corpus;
        QString operation;

        bool operator==(const Place&) const = default;
    };

    QTabBar* corpora_ = new QTabBar;
    QTabBar* operations_ = new QTabBar;
    std::vector<Place> places_;
};

}  // namespace jsongauge::ui
