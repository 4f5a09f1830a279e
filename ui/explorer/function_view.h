#pragma once

#include <QTableView>

#include "ui/explorer/function_model.h"

namespace jsongauge::ui {

/// The function table. Its names stay in place while the columns of many engines scroll beside them.
class FunctionView : public QTableView {
    Q_OBJECT

public:
    FunctionView();

    void setFigures(std::shared_ptr<const FunctionFigures> figures);
    void setQuery(const QString& text);
    /// Without a signal. It is selected again whenever it is listed.
    void select(const std::string& function);
    const std::string& selected() const { return selected_; }

signals:
    void functionChosen(const std::string& function);
    /// By Enter or a double click.
    void functionActivated();

protected:
    void updateGeometries() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followSelected();
    void fitColumns();
    void copyRows() const;

    FunctionModel* model_ = new FunctionModel;
    /// Lies over the first column.
    QTableView* names_ = new QTableView(this);
    std::string selected_;
    bool following_ = false;
};

}  // namespace jsongauge::ui
