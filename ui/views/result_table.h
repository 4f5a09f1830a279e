#pragma once

#include "ui/charts/highlight.h"
#include "ui/models/result_model.h"
#include "ui/widgets/table.h"

namespace jsongauge::ui {

class ResultTable : public Table {
public:
    explicit ResultTable(Highlight& highlight);

    void setGroup(std::shared_ptr<const Group> group);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    ResultModel results_;
    ResultSorter sorted_;
    std::string comparedBy_;
};

}  // namespace jsongauge::ui
