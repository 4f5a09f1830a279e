#include "resources/engines/cpp/documents.h"

#include <gmock/gmock.h>

#include "core/model/error.h"

namespace jsongauge {
namespace {

TEST(Documents, EndsEachDocumentWithANul) {
    const Documents documents(R"({}"a" 12)", "0 2\n2 3\n6 2");
    ASSERT_THAT(std::vector(documents.begin(), documents.end()), testing::ElementsAre("{}", R"("a")", "12"));
    for (const std::string_view text : documents) {
        EXPECT_EQ(*text.end(), '\0');
    }
}

TEST(Documents, RefusesAnIndexThatDoesNotFit) {
    for (const char* index : {"0 3\n", "3 0\n", "0\n", "-1 1\n", "1 18446744073709551615\n"}) {
        EXPECT_THROW(Documents("{}", index), Error) << index;
    }
}

}  // namespace
}  // namespace jsongauge
