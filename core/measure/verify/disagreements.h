#pragma once

#include <string_view>
#include <vector>

#include "core/input/shape/type.h"
#include "core/model/difference.h"

namespace jsongauge {

/// Where two codecs' results for `corpus` are unequal, without `against` and `stage`. Places that differ only in an
/// array's index are counted as one entry. Several documents are addressed as one array.
std::vector<Difference> listDisagreements(std::string_view ours, std::string_view theirs, std::string_view corpus);

/// The cause of a difference in the order of an object's members.
inline constexpr const char* keyOrder = "key order";

struct FieldDifference : Difference {
    /// Such as "Order.Tags", and its shape::Field::retag.
    std::string field;
    std::string retag;
    /// Whether the two hold the same values there.
    bool onlyBytes = false;
};

/// The same, with an entry for each field of `document`. With `inOutput`, the order of keys and the spelling of numbers
/// count too.
std::vector<FieldDifference> listDisagreements(std::string_view ours, std::string_view theirs, std::string_view corpus,
                                               const shape::Type* document, bool inOutput);

/// The share of the corpus's members whose name, in any case, occurs in `values`. 1 when there are none.
double shareOfKeysKept(std::string_view corpus, std::string_view values);

/// Whether anything in it is more than Go's zero value.
bool holdsData(std::string_view values);

}  // namespace jsongauge
