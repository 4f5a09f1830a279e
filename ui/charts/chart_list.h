#pragma once

#include <QString>

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "ui/charts/axis_view.h"
#include "ui/charts/subject.h"

namespace jsongauge::ui {

class Chart;

enum class LogAxis { Never, Optional, ByDefault };

struct ChartKind {
    /// As on the command line.
    const char* name = nullptr;
    const char* title = nullptr;
    /// The ChartTab that it is on.
    const char* tab = nullptr;
    std::unique_ptr<Chart> (*make)() = nullptr;
    /// Its share of the width, beside others. One of 2 is exported as wide as two.
    double weight = 1;
    LogAxis logAxis = LogAxis::Never;
    /// The key that switches its scale.
    const char* logKey = "";
};

/// From left to right.
std::span<const ChartKind> chartKinds();

/// The words that go with a tab's charts.
struct Caption {
    QString title;
    /// The answer.
    QString headline;
    /// How it was measured, where the title does not say it all.
    QString conditions;
    std::vector<std::string> findings;
    /// The groups that an image must credit, where that is more than the one on show.
    std::vector<const Group*> spanned;
};

/// Charts that are shown together.
struct ChartTab {
    /// As on the command line.
    const char* name = nullptr;
    const char* title = nullptr;
    const char* key = nullptr;
    bool (*applies)(const Subject&) = nullptr;
    /// Completes "that chart needs …".
    const char* needs = "";
    /// Only called where the tab applies.
    Caption (*caption)(const Subject&) = nullptr;
};

/// The first applies to everything.
std::span<const ChartTab> chartTabs();
/// The tab of that name, or the one with the chart of that name. Throws InputError for another.
const ChartTab& tabOf(std::string_view name);

/// By ChartKind::name.
using AxisViews = std::map<std::string, AxisView>;

/// Charts of one group side by side, with their rows aligned and the names before the first.
class ChartRow {
public:
    struct Member {
        const ChartKind* kind = nullptr;
        std::unique_ptr<Chart> chart;
    };

    /// `only` is a chart's name or a tab's. Throws InputError for another.
    explicit ChartRow(const std::string& only);
    /// One chart that has its data already, and so is on no tab.
    explicit ChartRow(std::unique_ptr<Chart> chart);
    ~ChartRow();

    /// Once there is a subject, only those that suit it.
    const std::vector<Member>& members() const { return members_; }
    /// Where `alone` is one of its kinds, the others are left out.
    void setSubject(const Subject& subject, const ChartKind* alone = nullptr);

    /// The width below which its charts could not be read.
    int leastWidth() const;
    /// Shares out `width`, and returns each chart's part.
    std::vector<int> arrange(int width);
    /// The height that gives each row `rowHeight`, as last arranged.
    int heightFor(int rowHeight) const;

private:
    std::vector<Member> members_;
    std::vector<Member> unsuited_;
    int namesWidth_ = 0;
    int legendHeight_ = 0;
};

}  // namespace jsongauge::ui
