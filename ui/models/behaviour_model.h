#pragma once

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

#include <memory>
#include <optional>

#include "core/analysis/report/behaviour.h"

namespace jsongauge::ui {

/// A row for each probe and a column for each engine.
class BehaviourModel : public QAbstractTableModel {
public:
    void setMatrix(std::shared_ptr<const BehaviourMatrix> matrix);
    const BehaviourMatrix& matrix() const { return *matrix_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int itemRole) const override;

private:
    std::shared_ptr<const BehaviourMatrix> matrix_ = std::make_shared<BehaviourMatrix>();
};

/// Two engines, by column. An absent one stands for any engine.
struct EnginePair {
    std::optional<std::size_t> one;
    std::optional<std::size_t> other;
};

/// Keeps the rows in which a pair of engines differ, or all rows without a pair.
class DifferenceFilter : public QSortFilterProxyModel {
public:
    explicit DifferenceFilter(BehaviourModel& source);

    void setPair(std::optional<EnginePair> pair);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    const BehaviourModel& source_;
    std::optional<EnginePair> pair_;
};

/// One engine's tallies on a conformance folder, in a line.
QString scoreText(const ConformanceScore& score);

}  // namespace jsongauge::ui
