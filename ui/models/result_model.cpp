#include "ui/models/result_model.h"

#include "core/analysis/report/units.h"
#include "ui/charts/series.h"
#include "ui/models/roles.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {
namespace {

QColor colorOf(const Result& result, const ResultColumn& column) {
    const Theme& theme = Theme::current();
    if (column.textOf(result) == dash) {
        return theme.mutedText;
    }
    return column.color != nullptr ? column.color(result, theme) : theme.text;
}

QVariant alignmentOf(const ResultColumn& column) {
    return static_cast<int>(Qt::AlignVCenter | (column.alignedLeft ? Qt::AlignLeft : Qt::AlignRight));
}

}  // namespace

void ResultModel::setGroup(std::shared_ptr<const Group> group) {
    const auto series = [](const Result& result) { return result.cell.series; };
    std::vector<ResultColumn> columns = columnsOf(*group);
    if (!group->results.empty() && std::ranges::equal(group->results, group_->results, {}, series, series) &&
        std::ranges::equal(columns, columns_, {}, &ResultColumn::title, &ResultColumn::title)) {
        group_ = std::move(group);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        beginResetModel();
        group_ = std::move(group);
        columns_ = std::move(columns);
        endResetModel();
    }
}

int ResultModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(group_->results.size());
}

int ResultModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ResultModel::barOf(const Result& result, const ResultColumn& column) const {
    const std::optional<double> figure = column.barScale ? column.figure(result) : std::nullopt;
    if (!figure) {
        return {};
    }
    double full = *column.barScale;
    for (const Result& each : group_->results) {
        full = std::max(full, column.figure(each).value_or(0));
    }
    return full > 0 ? *figure / full : 0;
}

QVariant ResultModel::data(const QModelIndex& index, int itemRole) const {
    if (!index.isValid()) {
        return {};
    }
    const Result& result = group_->results[index.row()];
    const ResultColumn& column = columns_[index.column()];
    switch (itemRole) {
        case Qt::DisplayRole:
            return column.textOf(result);
        case Qt::ForegroundRole:
            return colorOf(result, column);
        case Qt::TextAlignmentRole:
            return alignmentOf(column);
        case Qt::ToolTipRole:
            return tooltipHtml(toQt(result.cell.series),
                               {{"Verdict", outcomeText(result)},
                                {"Errors", result.load() ? toQt(formatErrors(*result.load())) : QString()},
                                {"Note", toQt(result.engine.caveat)}});
        case role::series:
            return toQt(result.cell.series);
        case role::swatch:
            return index.column() == 0 ? QVariant(Theme::current().seriesColor(result)) : QVariant();
        case role::hollow:
            return isStream(result);
        case role::bar:
            return barOf(result, column);
        case role::sortKey:
            if (const std::optional<double> figure = column.figure != nullptr ? column.figure(result) : std::nullopt) {
                return *figure;
            }
            return column.textOf(result) == dash ? QVariant() : column.textOf(result);
        default:
            return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int itemRole) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    switch (itemRole) {
        case Qt::DisplayRole:
            return columns_[section].title;
        case Qt::ToolTipRole:
            return columns_[section].meaning;
        case Qt::TextAlignmentRole:
            return alignmentOf(columns_[section]);
        default:
            return {};
    }
}

bool ResultSorter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const QVariant first = left.data(role::sortKey);
    const QVariant second = right.data(role::sortKey);
    if (first.isValid() != second.isValid()) {
        return first.isValid() == (sortOrder() == Qt::AscendingOrder);
    }
    return QVariant::compare(first, second) == QPartialOrdering::Less;
}

QString rowsAsText(const QAbstractItemModel& model, const std::vector<int>& rows) {
    const auto line = [&](const auto& cell) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells << cell(column).toString();
        }
        return QString(cells.join('\t') + '\n');
    };
    QString text = line([&](int column) { return model.headerData(column, Qt::Horizontal); });
    for (const int row : rows) {
        text += line([&](int column) { return model.index(row, column).data(); });
    }
    return text;
}

}  // namespace jsongauge::ui
