#pragma once

#include <QComboBox>
#include <QTabBar>
#include <QWidget>

#include <vector>

#include "core/analysis/report/report.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// Tabs for each thing in which a run's groups differ: operation, corpus, traffic and HTTP stack, and on a second
/// line model, I/O, threads and size. An import has a list of its groups instead. Only the user moves them.
class GroupSwitcher : public QWidget {
    Q_OBJECT

public:
    explicit GroupSwitcher(Session& session);

    /// Stays on the same tabs where the new groups have them.
    void setGroups(const std::vector<Group>& groups);
    /// An index into the groups; 0 when there are none.
    std::size_t current() const;
    /// Moves the tabs to that group, without a signal.
    void setCurrent(std::size_t group);

signals:
    void switched();

private:
    void setList(const QStringList& names);
    void setBars(const std::vector<Group>& groups);
    /// Where the tabs name no group, moves the other bars to the nearest one that has this bar's tab.
    void follow(std::size_t moved);
    std::size_t nearest(std::size_t weightiest) const;

    /// Empty unless the groups are imported.
    QComboBox* list_ = new QComboBox;
    std::vector<QTabBar*> bars_;
    std::vector<QWidget*> dividers_;
    std::vector<QAction*> commands_;
    /// For each group, its tab in each bar.
    std::vector<QStringList> places_;
};

}  // namespace jsongauge::ui
