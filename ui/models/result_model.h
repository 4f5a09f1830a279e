#pragma once

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

#include <memory>

#include "core/report/report.h"

namespace jsongauge::ui {

/// The figures of one group. Rows keep the order of the plan, so that a live run changes only their content.
class ResultModel : public QAbstractTableModel {
public:
    enum Column { Engine, Throughput, Range, Speedup, P50, P95, P99, CodecShare, Check, ColumnCount };

    void setGroup(std::shared_ptr<const Group> group);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int itemRole) const override;

private:
    QVariant barOf(const Result& result, int column) const;

    std::shared_ptr<const Group> group_ = std::make_shared<Group>();
};

/// Sorts by role::sortKey, with what was not measured last in either direction.
class ResultSorter : public QSortFilterProxyModel {
protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
};

/// The header and those rows, separated by tabs, as spreadsheets paste them.
QString rowsAsText(const QAbstractItemModel& model, const std::vector<int>& rows);

}  // namespace jsongauge::ui
