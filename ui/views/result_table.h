#pragma once

#include <QTableView>

#include "ui/charts/highlight.h"
#include "ui/models/result_model.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

class ResultTable : public QTableView {
public:
    ResultTable(const Menus& menus, Highlight& highlight);

    void setGroup(std::shared_ptr<const Group> group);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void copyRows();
    void fitColumns();

    ResultModel results_;
    ResultSorter sorted_;
    std::string comparedBy_;
};

}  // namespace jsongauge::ui
