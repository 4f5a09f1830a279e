#include "ui/models/behaviour_model.h"

#include "core/analysis/report/units.h"
#include "core/model/names.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {
namespace {

/// Neither accepting nor rejecting is right in itself, so only a crash is red.
QColor colorOf(ProbeOutcome outcome) {
    const Theme& theme = Theme::current();
    switch (outcome) {
        case ProbeOutcome::Accepted:
            return blend(theme.surface, 0x009e73, 0.16);
        case ProbeOutcome::Changed:
            return blend(theme.surface, 0xe69f00, 0.42);
        case ProbeOutcome::Rejected:
            return blend(theme.surface, theme.accent, 0.3);
        case ProbeOutcome::Crashed:
            return theme.danger;
        case ProbeOutcome::Unsupported:
            break;
    }
    return theme.surface;
}

/// On two lines, so that all the engines' columns fit the window.
QString foldedName(const std::string& engine) {
    QString name = oneLine(engine);
    const qsizetype hyphen = name.indexOf('-');
    return hyphen < 0 ? name : name.insert(hyphen + 1, '\n');
}

const std::string& idOf(const BehaviourRow& row) {
    return row.probe.id;
}

}  // namespace

void BehaviourModel::setMatrix(std::shared_ptr<const BehaviourMatrix> matrix) {
    // A live run must not take the reader's place or selection away.
    if (rowCount() > 0 && columnCount() > 0 && matrix->engines == matrix_->engines &&
        std::ranges::equal(matrix->rows, matrix_->rows, {}, idOf, idOf)) {
        matrix_ = std::move(matrix);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    } else {
        beginResetModel();
        matrix_ = std::move(matrix);
        endResetModel();
    }
}

int BehaviourModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(matrix_->rows.size());
}

int BehaviourModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(matrix_->engines.size());
}

QVariant BehaviourModel::data(const QModelIndex& index, int itemRole) const {
    if (!index.isValid()) {
        return {};
    }
    const BehaviourRow& row = matrix_->rows[index.row()];
    const std::optional<ProbeResult>& square = row.squares[index.column()];
    if (!square) {
        return {};
    }
    const bool ran = square->outcome != ProbeOutcome::Unsupported;
    switch (itemRole) {
        case Qt::DisplayRole:
            return toQt(ran ? nameOf(square->outcome) : dash);
        case Qt::BackgroundRole:
            return colorOf(square->outcome);
        case Qt::ForegroundRole:
            return ran ? textColorOn(colorOf(square->outcome)) : Theme::current().mutedText;
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignCenter);
        case Qt::ToolTipRole:
            return tooltipHtml(toQt(matrix_->engines[index.column()]) + ": " + toQt(nameOf(square->outcome)),
                               {{"Input", toQt(row.probe.input)},
                                {"Came back", toQt(square->returned)},
                                {"Reason", toQt(square->reason)}});
        default:
            return {};
    }
}

QVariant BehaviourModel::headerData(int section, Qt::Orientation orientation, int itemRole) const {
    const bool isProbe = orientation == Qt::Vertical;
    if (section < 0 || section >= (isProbe ? rowCount() : columnCount())) {
        return {};
    }
    const std::string& name = isProbe ? matrix_->rows[section].probe.title : matrix_->engines[section];
    const ConformanceScore* score = isProbe || matrix_->scores.empty() ? nullptr : &matrix_->scores[section];
    switch (itemRole) {
        case Qt::DisplayRole:
            if (score != nullptr) {
                return QString(foldedName(name) + QString("\n%1/%2").arg(score->passed()).arg(score->total()));
            }
            return isProbe ? oneLine(name) : foldedName(name);
        case Qt::ToolTipRole:
            return tooltipHtml(toQt(name), {{"Score", score != nullptr ? scoreText(*score) : QString()}});
        default:
            return {};
    }
}

DifferenceFilter::DifferenceFilter(BehaviourModel& source) : source_(source) {
    setSourceModel(&source);
}

void DifferenceFilter::setPair(std::optional<EnginePair> pair) {
    pair_ = pair;
    invalidateRowsFilter();
}

bool DifferenceFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    if (!pair_) {
        return true;
    }
    const BehaviourRow& probe = source_.matrix().rows[row];
    for (std::size_t one = 0; one < probe.squares.size(); ++one) {
        for (std::size_t other = 0; other < probe.squares.size(); ++other) {
            if (pair_->one.value_or(one) == one && pair_->other.value_or(other) == other && probe.differs(one, other)) {
                return true;
            }
        }
    }
    return false;
}

QString scoreText(const ConformanceScore& score) {
    const auto tally = [](ConformanceScore::Tally each, const char* what) {
        return QString("%1 of %2 %3").arg(each.count).arg(each.of).arg(what);
    };
    return joinParts({tally(score.validAccepted, "y_ accepted"), tally(score.invalidRejected, "n_ rejected"),
                      tally(score.optionalAccepted, "i_ accepted"), QString::number(score.crashes) + " crashed"});
}

}  // namespace jsongauge::ui
