#pragma once

#include <functional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/exchange/import/result_file.h"

namespace jsongauge {

/// What a reader recognises its format by.
struct Glance {
    /// Decompressed, and converted to UTF-8 unless it is binary.
    std::string_view bytes;
    /// Of a text that starts as a JSON object: its early keys, as "outer" and "outer/inner".
    std::set<std::string, std::less<>> keys;

    bool hasLineStarting(std::string_view start) const {
        return bytes.starts_with(start) || bytes.find('\n' + std::string(start)) != std::string_view::npos;
    }
};

struct Reader {
    /// A reader of `Lines` skips those of other programs. A `Document` is JSON, and is first cut out of a log.
    enum class Layout { Binary, Document, Lines };

    const char* title = nullptr;
    Layout layout = Layout::Lines;
    bool (*recognises)(const Glance&) = nullptr;
    /// Throws InputError, which does not name the file, or Cancelled.
    ResultFile (*read)(std::string_view bytes, const std::stop_token& stop) = nullptr;
};

/// Every format that can be imported, in the order in which they are tried.
std::span<const Reader> readers();

/// Throws a Refusal that says why no reader takes these unwrapped bytes.
[[noreturn]] void refuseAsNoResults(std::string_view bytes);

/// Adds a result to the file. Throws Refusal when it has too many.
ForeignResult& addResult(ResultFile& file, std::string_view name, std::string_view package = {});

/// Adds a notice, unless the file has it already.
void addNotice(ResultFile& file, std::string notice);

}  // namespace jsongauge
