#include "core/model/names.h"

#include <fmt/ranges.h>

#include "core/model/error.h"
#include "core/model/text.h"

namespace jsongauge {

void refuseName(std::string_view what, std::string_view name, std::span<const char* const> known) {
    throw InputError(fmt::format("{} cannot be '{}'; choose from {}", what, excerpt(name), fmt::join(known, ", ")));
}

}  // namespace jsongauge
