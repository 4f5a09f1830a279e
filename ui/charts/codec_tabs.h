#pragma once

#include "ui/charts/chart_list.h"

namespace jsongauge::ui {

// Where the tabs that only codec runs have apply, and the words that go with them.

bool hasMemory(const Subject& subject);
bool hasTradeoff(const Subject& subject);
bool hasScaling(const Subject& subject);
bool hasSizes(const Subject& subject);
bool hasOverview(const Subject& subject);

Caption memoryCaption(const Subject& subject);
Caption tradeoffCaption(const Subject& subject);
Caption scalingCaption(const Subject& subject);
Caption sizesCaption(const Subject& subject);
Caption overviewCaption(const Subject& subject);

/// "4 threads" or "10.0 kB".
QString placeOnTrend(Trend::Axis axis, const Group& group);

}  // namespace jsongauge::ui
