#pragma once

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

#include <memory>

#include "core/analysis/report/report.h"
#include "ui/models/result_columns.h"

namespace jsongauge::ui {

/// The figures of one group. Rows keep the order of the plan, so that a live run changes only their content.
class ResultModel : public QAbstractTableModel {
public:
    void setGroup(std::shared_ptr<const Group> group);
    const std::vector<ResultColumn>& columns() const { return columns_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int itemRole) const override;

private:
    QVariant barOf(const Result& result, const ResultColumn& column) const;

    std::shared_ptr<const Group> group_ = std::make_shared<Group>();
    std::vector<ResultColumn> columns_ = columnsOf(*group_);
};

/// Sorts by role::sortKey, with what was not measured last in either direction.
class ResultSorter : public QSortFilterProxyModel {
protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
};

/// The header and those rows, separated by tabs, as spreadsheets paste them.
QString rowsAsText(const QAbstractItemModel& model, const std::vector<int>& rows);

}  // namespace jsongauge::ui
