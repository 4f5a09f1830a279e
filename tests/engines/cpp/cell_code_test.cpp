#include "resources/engines/cpp/cell_code.h"

#include <gmock/gmock.h>

namespace jsongauge {
namespace {

TEST(CellCode, KeepsTheSectionsWhoseWordsAllApply) {
    constexpr std::string_view source =
        "#pragma once\nown\n// [all]\na\n// [decode]\nb\n// [decode stream]\nc\n// [all]\nd\n#pragma once\nown\n";
    EXPECT_EQ(codeOfCell(source, {"decode", "buffer"}), "a\nb\nd\n");
    EXPECT_EQ(codeOfCell(source, {"encode", "stream"}), "a\nd\n");
    EXPECT_THAT(codeOfCell(source, {"typed"}), testing::HasSubstr("struct Note {"));
    EXPECT_THAT(codeOfCell(source, {"typed", "shape"}), testing::Not(testing::HasSubstr("struct Note {")));
}

}  // namespace
}  // namespace jsongauge
