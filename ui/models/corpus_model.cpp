#include "ui/models/corpus_model.h"

#include "core/analysis/report/units.h"
#include "core/measure/lineup.h"
#include "ui/models/roles.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

QString tooltipOf(const CorpusInfo& info) {
    Facts facts{{"Source", toQt(info.source)},
                {"Size", toQt(formatCount(info.bytes, "byte") + ", " + formatCount(info.documents, "document"))},
                {"Depth", toQt(formatCount(info.depth))},
                {"Objects", toQt(formatCount(info.counts.objects))},
                {"Arrays", toQt(formatCount(info.counts.arrays))},
                {"Strings", toQt(formatCount(info.counts.strings))},
                {"Numbers", toQt(formatCount(info.counts.numbers))}};
    for (const Remark& notice : info.notices) {
        facts.emplace_back("Notice", toQt(notice.text()));
    }
    return tooltipHtml(toQt(info.name), facts);
}

}  // namespace

void CorpusModel::choose(const std::vector<Corpus>& corpora) {
    beginResetModel();
    std::vector<Entry> earlier = std::exchange(entries_, {});
    for (const Corpus& corpus : corpora) {
        entries_.push_back({corpus});
        const auto same = std::ranges::find_if(earlier, [&](const Entry& entry) {
            const CorpusInfo& info = entry.corpus.info;
            return info.origin() == corpus.info.origin() && info.scaledTo == corpus.info.scaledTo &&
                   (!info.source.empty() || info.digest == corpus.info.digest);
        });
        if (same != earlier.end()) {
            if (!corpus.text && same->corpus.info.digest == corpus.info.digest) {
                entries_.back().corpus = same->corpus;
            }
            earlier.erase(same);
        }
    }
    for (Entry& entry : earlier) {
        // What can be read again need not stay in memory.
        const bool pasted = entry.corpus.info.source.empty();
        entries_.push_back({pasted ? std::move(entry.corpus) : Corpus{.info = entry.corpus.info}, false});
    }
    // A weight goes by the name.
    std::vector<Corpus> named = all();
    nameUniquely(named);
    for (std::size_t index = 0; index < named.size(); ++index) {
        entries_[index].corpus.info.name = named[index].info.name;
    }
    endResetModel();
}

std::vector<Corpus> CorpusModel::checked() const {
    std::vector<Corpus> corpora;
    for (const Entry& entry : entries_) {
        if (entry.checked) {
            corpora.push_back(entry.corpus);
        }
    }
    return corpora;
}

std::vector<Corpus> CorpusModel::all() const {
    std::vector<Corpus> corpora;
    std::ranges::transform(entries_, std::back_inserter(corpora), &Entry::corpus);
    return corpora;
}

int CorpusModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant CorpusModel::data(const QModelIndex& index, int itemRole) const {
    if (!index.isValid()) {
        return {};
    }
    const Entry& entry = entries_[index.row()];
    const CorpusInfo& info = entry.corpus.info;
    switch (itemRole) {
        case Qt::DisplayRole:
            return oneLine(info.name);
        case role::note:
            return toQt((info.notices.empty() ? "" : "⚠ ") + formatBytes(static_cast<double>(info.bytes)));
        case Qt::ToolTipRole:
            return tooltipOf(info);
        case Qt::CheckStateRole:
            return entry.checked ? Qt::Checked : Qt::Unchecked;
        default:
            return {};
    }
}

bool CorpusModel::setData(const QModelIndex& index, const QVariant& value, int itemRole) {
    if (!index.isValid() || itemRole != Qt::CheckStateRole) {
        return false;
    }
    entries_[index.row()].checked = value.toInt() == Qt::Checked;
    emit dataChanged(index, index);
    return true;
}

Qt::ItemFlags CorpusModel::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable : Qt::NoItemFlags;
}

bool CorpusModel::removeRows(int row, int count, const QModelIndex& parent) {
    if (row < 0 || count < 1 || row + count > rowCount(parent)) {
        return false;
    }
    beginRemoveRows(parent, row, row + count - 1);
    entries_.erase(entries_.begin() + row, entries_.begin() + row + count);
    endRemoveRows();
    return true;
}

}  // namespace jsongauge::ui
