#include "ui/explorer/function_model.h"

#include <QFontMetrics>
#include <QGuiApplication>

#include <cmath>

#include "core/analysis/report/units.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {
namespace {

constexpr int widestTitle = 190;

}  // namespace

FunctionFigures::FunctionFigures(const Flame& flame, const Group& group)
    : report(flame.request.report), profiles(flame.sides), differential(flame.differential()) {
    const FlameRequest& request = flame.request;
    for (const Result* result : profiledResults(group)) {
        if (result != request.result && result != request.against &&
            (!request.perOperation || knowsCpuPerOperation(*result))) {
            profiles.push_back({result, oneLine(result->cell.series), ProfileScale(*result, request.perOperation)});
        }
    }
    std::vector<const Profile*> stacks;
    stacks.reserve(profiles.size());
    for (const Flame::Side& side : profiles) {
        stacks.push_back(side.result->profile.get());
    }
    rows = functionRowsOf(stacks, request.options.category);
}

void FunctionModel::setFigures(std::shared_ptr<const FunctionFigures> figures) {
    beginResetModel();
    figures_ = std::move(figures);
    arrange();
    endResetModel();
}

void FunctionModel::setQuery(const QString& text) {
    query_ = NameQuery(text.toStdString());
    setFigures(figures_);
}

void FunctionModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    setFigures(figures_);
}

void FunctionModel::arrange() {
    const std::vector<FunctionRow>& rows = figures_->rows;
    const bool byName = sortColumn_ <= 0 || sortColumn_ >= columnCount();
    std::vector<double> keys(rows.size());
    order_.clear();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (query_(rows[index].name)) {
            order_.push_back(index);
            keys[index] = byName ? static_cast<double>(index) : sortKey(rows[index], columnAt(sortColumn_));
        }
    }
    const double sign = sortOrder_ == Qt::AscendingOrder ? 1 : -1;
    // Most functions have no samples of their own, and among those the larger ones come first.
    std::ranges::stable_sort(order_, {}, [&](std::size_t index) {
        return std::pair(sign * keys[index], -rows[index].samples.front().cumulative);
    });
}

int FunctionModel::rowOf(const std::string& function) const {
    const auto found =
        std::ranges::find_if(order_, [&](std::size_t index) { return figures_->rows[index].name == function; });
    return found == order_.end() ? -1 : static_cast<int>(found - order_.begin());
}

int FunctionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int FunctionModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1 + 2 * (static_cast<int>(figures_->profiles.size()) + (differential() ? 1 : 0));
}

FunctionModel::Column FunctionModel::columnAt(int section) const {
    return {(section - 1) / 2 - (differential() ? 1 : 0),
            section % 2 == 1 ? &FunctionSamples::self : &FunctionSamples::cumulative};
}

double FunctionModel::sortKey(const FunctionRow& row, const Column& column) const {
    const auto value = [&](int profile) {
        return figures_->profiles[profile].scale.valueOf(row.samples[profile].*column.samples);
    };
    return column.profile < 0 ? std::abs(value(0) - value(1)) : value(column.profile);
}

QVariant FunctionModel::changeData(const FunctionRow& row, const Column& column, int role) const {
    const ProfileScale& ours = figures_->profiles[0].scale;
    const ProfileScale& theirs = figures_->profiles[1].scale;
    const SampleCounts samples{row.samples[0].*column.samples, row.samples[1].*column.samples};
    const auto resolved = [&] { return ours.differs(samples[0], theirs, samples[1]); };
    const auto text = [&] { return toQt(ours.changeText(samples[0], theirs, samples[1])); };
    switch (role) {
        case Qt::DisplayRole:
            return QString((resolved() || samples == SampleCounts{} ? "" : "~") + text());
        case Qt::ToolTipRole:
            return tooltipHtml(oneLine(row.name), {{"Change", text() + (resolved() ? "" : ", within sampling noise")}});
        case Qt::ForegroundRole:
            return resolved() ? QVariant() : Theme::current().mutedText;
        default:
            return {};
    }
}

QVariant FunctionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const FunctionRow& row = figures_->rows[order_[index.row()]];
    if (index.column() == 0) {
        return role == Qt::DisplayRole   ? oneLine(row.name)
               : role == Qt::ToolTipRole ? tooltipHtml(oneLine(row.name))
                                         : QVariant();
    }
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    const Column column = columnAt(index.column());
    if (column.profile < 0) {
        return changeData(row, column, role);
    }
    const Flame::Side& side = figures_->profiles[column.profile];
    const std::int64_t samples = row.samples[column.profile].*column.samples;
    switch (role) {
        case Qt::DisplayRole:
            return toQt(side.scale.text(samples));
        case Qt::ToolTipRole:
            return tooltipHtml(oneLine(row.name),
                               {{side.name, toQt(side.scale.textWithInterval(samples))},
                                {"Samples", toQt(formatCount(samples) + " of " + formatCount(side.scale.samples()))}});
        case Qt::ForegroundRole:
            return samples > 0 ? QVariant() : Theme::current().mutedText;
        case FunctionModel::barRole:
            return static_cast<double>(samples) / static_cast<double>(side.scale.samples());
        case FunctionModel::barColorRole:
            return Theme::current().seriesColor(*side.result);
        default:
            return {};
    }
}

QVariant FunctionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((section == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom);
    }
    if (section == 0) {
        const QString all = toQt(formatCount(figures_->rows.size(), "function"));
        return role != Qt::DisplayRole ? QVariant()
               : query_.empty()        ? all
                                       : QString(toQt(formatCount(order_.size())) + " of " + all);
    }
    const Column column = columnAt(section);
    const bool self = column.samples == &FunctionSamples::self;
    const QString name = column.profile < 0 ? "change" : figures_->profiles[column.profile].name;
    if (role == Qt::DisplayRole) {
        return QString(QFontMetrics(QGuiApplication::font()).elidedText(name, Qt::ElideMiddle, widestTitle) +
                       QChar::LineSeparator + (self ? "self" : "cumulative"));
    }
    if (role == Qt::ToolTipRole) {
        return tooltipHtml(
            name, {{self ? "Self" : "Cumulative", self ? "in the function itself" : "in it and in all that it calls"},
                   {"From", column.profile < 0 ? "" : toQt(figures_->profiles[column.profile].scale.precisionText())},
                   {"~", column.profile < 0 ? "within sampling noise" : ""}});
    }
    return {};
}

}  // namespace jsongauge::ui
