#pragma once

#include <string_view>
#include <vector>

#include "core/model/difference.h"

namespace jsongauge {

/// Where two codecs' results for `corpus` are unequal, without `against` and `stage`. Places that differ only in an
/// array's index are counted as one entry. Several documents are addressed as one array.
std::vector<Difference> listDisagreements(std::string_view ours, std::string_view theirs, std::string_view corpus);

/// The share of the corpus's members whose name, in any case, occurs in `values`. 1 when there are none.
double shareOfKeysKept(std::string_view corpus, std::string_view values);

/// Whether anything in it is more than Go's zero value.
bool holdsData(std::string_view values);

}  // namespace jsongauge
