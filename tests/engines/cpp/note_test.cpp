#include "resources/engines/cpp/note.h"

#include <gtest/gtest.h>

#include "core/model/error.h"

namespace jsongauge::codecs {
namespace {

std::string formatted(const Timestamp& time) {
    Timestamp::Buffer buffer;
    return std::string(time.format(buffer));
}

TEST(Timestamp, KeepsTheInstantAndTheOffset) {
    EXPECT_EQ(Timestamp::parse("1970-01-01T01:30:05+01:30").utc.time_since_epoch().count(), 5);
    for (const char* text :
         {"0000-01-01T00:00:00+23:59", "2024-02-29T12:00:00.5Z", "9999-12-31T23:59:59.999999999-23:59"}) {
        EXPECT_EQ(formatted(Timestamp::parse(text)), text);
    }
}

TEST(Timestamp, IsWrittenAsGoWritesIt) {
    EXPECT_EQ(formatted({}), "0001-01-01T00:00:00Z");
    EXPECT_EQ(formatted(Timestamp::parse("2025-01-02T03:04:05.000+00:00")), "2025-01-02T03:04:05Z");
    EXPECT_EQ(formatted(Timestamp::parse("2025-01-02T03:04:05.1234567891Z")), "2025-01-02T03:04:05.123456789Z");
}

TEST(Timestamp, RefusesAnythingElse) {
    for (const char* text : {"", "2025-01-02", "2025-01-02T03:04:05", "2025-01-02 03:04:05Z", "2025-00-02T03:04:05Z",
                             "2025-02-29T03:04:05Z", "2025-01-02T24:04:05Z", "2025-01-02T03:04:05.Z",
                             "2025-01-02T03:04:05+1:00", "2025-01-02T03:04:05Zx"}) {
        EXPECT_THROW(Timestamp::parse(text), Error) << text;
    }
}

}  // namespace
}  // namespace jsongauge::codecs
