#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace jsongauge {

/// For each address, the function that holds it and then those inlined there, outermost first.
using FunctionsByAddress = std::map<std::uintptr_t, std::vector<std::string>>;

/// Names addresses in this process, from the loaded files alone. One that has no symbol is named after its file, as in
/// "[libc.so.6]".
FunctionsByAddress functionsAt(const std::set<std::uintptr_t>& addresses);

}  // namespace jsongauge
