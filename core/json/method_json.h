#pragma once

#include "core/json/values.h"

namespace jsongauge {

Json toJson(const Method& method);
/// Throws Json::exception, or InputError for a word or number that no method has.
Method methodFromJson(const Json& json);

}  // namespace jsongauge
