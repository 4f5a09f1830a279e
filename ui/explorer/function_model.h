#pragma once

#include <QAbstractTableModel>

#include <memory>

#include "core/analysis/profile/function_rows.h"
#include "ui/charts/flame.h"

namespace jsongauge::ui {

/// The functions of a flame graph's sides, and of the other profiles of its group.
struct FunctionFigures {
    FunctionFigures() = default;
    /// Takes long enough to stay off the GUI thread.
    FunctionFigures(const Flame& flame, const Group& group);

    /// Owns the results.
    std::shared_ptr<const Report> report;
    std::vector<Flame::Side> profiles;
    /// Whether the first profile is compared with the second.
    bool differential = false;
    std::vector<FunctionRow> rows;
};

/// The name; for a differential graph, the change; then a pair of columns, self and cumulative, for each profile.
class FunctionModel : public QAbstractTableModel {
public:
    /// The length of a cell's bar, from 0 to 1, and its QColor.
    static constexpr int barRole = Qt::UserRole;
    static constexpr int barColorRole = Qt::UserRole + 1;

    void setFigures(std::shared_ptr<const FunctionFigures> figures);
    void setQuery(const QString& text);

    const std::string& functionAt(int row) const { return figures_->rows[order_[row]].name; }
    /// -1 when it is not listed.
    int rowOf(const std::string& function) const;
    bool differential() const { return figures_->differential; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Column {
        /// An index into the profiles; -1 for the change.
        int profile = 0;
        std::int64_t FunctionSamples::* samples = nullptr;
    };

    Column columnAt(int section) const;
    /// A change sorts by its size.
    double sortKey(const FunctionRow& row, const Column& column) const;
    QVariant changeData(const FunctionRow& row, const Column& column, int role) const;
    void arrange();

    std::shared_ptr<const FunctionFigures> figures_ = std::make_shared<FunctionFigures>();
    NameQuery query_{""};
    int sortColumn_ = 1;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
    /// Indices into the rows.
    std::vector<std::size_t> order_;
};

}  // namespace jsongauge::ui
