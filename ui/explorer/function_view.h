#pragma once

#include "ui/explorer/function_model.h"
#include "ui/widgets/table.h"

namespace jsongauge::ui {

/// The function table.
class FunctionView : public Table {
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
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followSelected();
    void fitColumns();

    FunctionModel* model_ = new FunctionModel;
    std::string selected_;
    bool following_ = false;
};

}  // namespace jsongauge::ui
