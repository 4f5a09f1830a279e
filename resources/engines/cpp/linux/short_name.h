#pragma once

#include <string>

namespace jsongauge {

/// A function's name for a person: demangled and qualified, without template arguments, parameters, return type or
/// the suffix of a compiler's clone. `symbol` may be mangled or not.
std::string shortName(const std::string& symbol);

}  // namespace jsongauge
