#pragma once

#include <string_view>

#include "core/model/progress.h"

namespace jsongauge::cli {

/// One line on standard error, with the user's text shown literally.
void notify(std::string_view message);

void notifyOfNotices(const CorpusInfo& corpus);

}  // namespace jsongauge::cli
