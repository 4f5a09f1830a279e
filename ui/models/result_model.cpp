#include "ui/models/result_model.h"

#include <array>

#include "core/model/names.h"
#include "core/report/units.h"
#include "ui/models/roles.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {
namespace {

std::optional<double> figureOf(const Result& result, int column) {
    switch (column) {
        case ResultModel::Throughput:
        case ResultModel::Range:
        case ResultModel::Speedup:
            return result.throughput ? std::optional(result.throughput->median) : std::nullopt;
        case ResultModel::P50:
            return result.latency ? std::optional(result.latency->p50Ns) : std::nullopt;
        case ResultModel::P95:
            return result.latency ? result.latency->p95Ns : std::nullopt;
        case ResultModel::P99:
            return result.latency ? result.latency->p99Ns : std::nullopt;
        case ResultModel::CodecShare:
            return result.cpu ? std::optional(result.cpu->fraction(CpuCategory::Codec)) : std::nullopt;
        default:
            return std::nullopt;
    }
}

QString textOf(const Result& result, int column) {
    if (column == ResultModel::Engine) {
        return oneLine(result.cell.series);
    }
    if (column == ResultModel::Check) {
        return toQt(result.outcome ? nameOf(result.outcome->verdict) : dash);
    }
    const std::optional<double> figure = figureOf(result, column);
    if (!figure) {
        return dash;
    }
    switch (column) {
        case ResultModel::Throughput:
            return toQt(formatNumber(*figure));
        case ResultModel::Range:
            return intervalText(result.throughput->interval);
        case ResultModel::Speedup:
            return comparisonText(result);
        case ResultModel::CodecShare:
            return toQt(formatPercent(*figure));
        default:
            return durationOrDash(figure);
    }
}

QColor colorOf(const Result& result, int column) {
    const Theme& theme = Theme::current();
    if (column == ResultModel::Check && result.outcome) {
        return theme.verdictColor(result.outcome->verdict);
    }
    const Call call = result.vsBaseline ? result.vsBaseline->call : Call::Unresolved;
    const bool differs = call == Call::Faster || call == Call::Slower;
    const bool quiet = column == ResultModel::Range || (column == ResultModel::Speedup && !differs);
    return quiet || textOf(result, column) == dash ? theme.mutedText : theme.text;
}

QVariant alignmentOf(int column) {
    const bool words = column == ResultModel::Engine || column == ResultModel::Speedup || column == ResultModel::Check;
    return static_cast<int>(Qt::AlignVCenter | (words ? Qt::AlignLeft : Qt::AlignRight));
}

}  // namespace

void ResultModel::setGroup(std::shared_ptr<const Group> group) {
    const auto series = [](const Result& result) { return result.cell.series; };
    if (!group->results.empty() && std::ranges::equal(group->results, group_->results, {}, series, series)) {
        group_ = std::move(group);
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        emit headerDataChanged(Qt::Horizontal, Throughput, Throughput);
    } else {
        beginResetModel();
        group_ = std::move(group);
        endResetModel();
    }
}

int ResultModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(group_->results.size());
}

int ResultModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ResultModel::barOf(const Result& result, int column) const {
    const std::optional<double> figure = figureOf(result, column);
    if (!figure || (column != Throughput && column != P50 && column != CodecShare)) {
        return {};
    }
    double full = column == CodecShare ? 1 : 0;
    for (const Result& each : group_->results) {
        full = std::max(full, figureOf(each, column).value_or(0));
    }
    return full > 0 ? *figure / full : 0;
}

QVariant ResultModel::data(const QModelIndex& index, int itemRole) const {
    if (!index.isValid()) {
        return {};
    }
    const Result& result = group_->results[index.row()];
    const int column = index.column();
    switch (itemRole) {
        case Qt::DisplayRole:
            return textOf(result, column);
        case Qt::ForegroundRole:
            return colorOf(result, column);
        case Qt::TextAlignmentRole:
            return alignmentOf(column);
        case Qt::ToolTipRole:
            return tooltipHtml(toQt(result.cell.series),
                               {{"Verdict", outcomeText(result)}, {"Note", toQt(result.engine.caveat)}});
        case role::series:
            return toQt(result.cell.series);
        case role::swatch:
            return column == Engine ? QVariant(Theme::current().seriesColor(result)) : QVariant();
        case role::bar:
            return barOf(result, column);
        case role::sortKey:
            if (const std::optional<double> figure = figureOf(result, column)) {
                return *figure;
            }
            return textOf(result, column) == dash ? QVariant() : textOf(result, column);
        default:
            return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int itemRole) const {
    constexpr std::array<std::array<const char*, 2>, ColumnCount> headers{{
        {"Engine", "The codec and its settings"},
        {"", "Median throughput"},
        {"95% interval", "Of the throughput. It needs several rounds."},
        {"vs baseline", "Paired by round"},
        {"p50", "Median time of one operation"},
        {"p95", "Needs 100 operations"},
        {"p99", "Needs 500 operations"},
        {"Codec", "The share of CPU time spent in the codec itself"},
        {"Verdict", "Whether the values came through unchanged"},
    }};
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount) {
        return {};
    }
    switch (itemRole) {
        case Qt::DisplayRole:
            return section == Throughput ? oneLine(group_->throughputUnit) : headers[section][0];
        case Qt::ToolTipRole:
            return headers[section][1];
        case Qt::TextAlignmentRole:
            return alignmentOf(section);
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
