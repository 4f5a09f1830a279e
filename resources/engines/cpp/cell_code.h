#pragma once

#include <set>
#include <string>
#include <string_view>

namespace jsongauge {

/// Cuts a cell's copied code out of the source that the worker runs, so that the two cannot differ.
///
/// A line such as "// [typed encode]" starts a section, which is kept when each of its words is in `tags`; "// [all]"
/// is always kept. What precedes the first section is dropped. The built-in structs are put first for the tag
/// "typed", unless "shape" is there too: a shape's structs follow the code. Beside its op, model and io, a cell has the
/// tag "timed" or "served".
std::string codeOfCell(std::string_view source, const std::set<std::string_view>& tags);

}  // namespace jsongauge
