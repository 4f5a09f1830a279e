#pragma once

#include "resources/engines/cpp/fields.h"

// [typed]
#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jsongauge::codecs {

/// An RFC 3339 time. Like Go's time.Time, it is parsed and formatted whenever it is decoded and encoded.
struct Timestamp {
    using Buffer = std::array<char, 35>;

    /// Throws when `text` is not such a time.
    static Timestamp parse(std::string_view text);
    std::string_view format(Buffer& buffer) const;

    std::chrono::sys_seconds utc = std::chrono::sys_days(std::chrono::year(1) / 1 / 1);
    std::int32_t nanoseconds = 0;
    std::int32_t offsetMinutes = 0;
};

/// A field that is missing or null keeps its value from here.
struct Note {
    std::int64_t id = 0;
    std::string title;
    std::string body;
    std::vector<std::string> tags;
    bool done = false;
    Timestamp createdAt;

    static bool fields(auto& self, auto use) {
        return use("id", self.id) || use("title", self.title) || use("body", self.body) || use("tags", self.tags) ||
               use("done", self.done) || use("created_at", self.createdAt);
    }
};

}  // namespace jsongauge::codecs
