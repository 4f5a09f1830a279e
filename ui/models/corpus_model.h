#pragma once

#include <QAbstractListModel>

#include <vector>

#include "core/input/corpus.h"

namespace jsongauge::ui {

/// The corpora that have been opened. The checked ones are what Run measures.
class CorpusModel : public QAbstractListModel {
public:
    /// Checks exactly these, and adds those that are new. They may lack their text.
    void choose(const std::vector<Corpus>& corpora);
    std::vector<Corpus> checked() const;
    std::vector<Corpus> all() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int itemRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool removeRows(int row, int count, const QModelIndex& parent = {}) override;

private:
    struct Entry {
        Corpus corpus;
        bool checked = true;
    };

    std::vector<Entry> entries_;
};

}  // namespace jsongauge::ui
