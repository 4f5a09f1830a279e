#pragma once

#include <QListWidget>

#include "ui/charts/chart_list.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The pages of the run on show: one for each tab of charts that applies, and two of words.
class PageList : public QListWidget {
    Q_OBJECT

public:
    static constexpr const char* dataChanges = "data";
    static constexpr const char* underLoad = "load";

    explicit PageList(Session& session);

    /// Offers the pages that apply. The user's choice holds wherever it does.
    void setSubject(const Subject& subject);
    /// A ChartTab's name, or one of the two above.
    std::string_view current() const { return pages_[currentRow()].name; }
    /// The first, for a page of words.
    const ChartTab& tab() const {
        return pages_[currentRow()].caption != nullptr ? tabOf(current()) : chartTabs().front();
    }
    void choose(std::string_view name);

signals:
    void chosen();

private:
    std::vector<ChartTab> pages_;
    std::vector<QAction*> commands_;
    int chosen_ = 0;
};

}  // namespace jsongauge::ui
