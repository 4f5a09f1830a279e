#pragma once

#include <QStandardItemModel>
#include <QTableView>

#include <array>
#include <vector>

namespace jsongauge::ui {

/// Rows without a grid or numbers, which Tab leaves. The first column stays in place while the others scroll.
class Table : public QTableView {
    Q_OBJECT

public:
    explicit Table(const QString& name);

    void setModel(QAbstractItemModel* model) override;
    /// With the header and separated by tabs, as spreadsheets paste them: those selected where several can be, or all.
    void copyRows() const;

protected:
    /// The table itself, and the view that lies over its first column. Both need the same delegate.
    std::array<QTableView*, 2> layers() { return {this, names_}; }

    void updateGeometries() override;

private:
    void placeNames();

    QTableView* names_ = new QTableView(this);
};

/// A Table of texts that are already written out.
class TextTable : public Table {
public:
    explicit TextTable(const QString& name);

    /// Keeps the reader's place and selection. A column of figures stands to the right.
    void setTexts(const QStringList& titles, const std::vector<QStringList>& rows);

private:
    QStandardItemModel* texts_ = new QStandardItemModel(this);
};

}  // namespace jsongauge::ui
