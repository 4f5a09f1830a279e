#include "resources/engines/cpp/protocol/value_visitor.h"

#include <gtest/gtest.h>

#include <limits>

namespace jsongauge {
namespace {

template <typename Walk>
std::string digestOf(Walk walk) {
    ValueVisitor visitor(ValueVisitor::Keep::Digest);
    walk(visitor);
    return visitor.digest();
}

std::string digestOfObject(std::initializer_list<std::pair<const char*, int>> members) {
    return digestOf([&](ValueVisitor& visitor) {
        visitor.beginObject();
        for (const auto& [name, value] : members) {
            visitor.key(name);
            visitor.integer(value);
        }
        visitor.endObject();
    });
}

TEST(ValueVisitor, WritesOneDocumentALine) {
    ValueVisitor visitor(ValueVisitor::Keep::DigestAndText);
    visitor.beginObject();
    visitor.key("a\"");
    visitor.beginArray();
    visitor.endArray();
    visitor.key("");
    visitor.string("\\\n,é");
    visitor.endObject();
    visitor.null();
    visitor.boolean(false);
    EXPECT_EQ(visitor.text(), "{\"a\\\"\":[],\"\":\"\\\\\\u000a,é\"}\nnull\nfalse\n");
}

TEST(ValueVisitor, SpellsDoublesApartFromIntegers) {
    ValueVisitor visitor(ValueVisitor::Keep::DigestAndText);
    visitor.unsignedInteger(std::numeric_limits<std::uint64_t>::max());
    visitor.integer(-2);
    for (const double value : {2.0, 0.1, 1e21, -std::numeric_limits<double>::infinity()}) {
        visitor.real(value);
    }
    EXPECT_EQ(visitor.text(), "18446744073709551615\n-2\n2.0\n0.1\n1e+21\n-1e999\n");
}

TEST(ValueVisitor, DigestIgnoresKeyOrderButNotWhichKeyHasAValue) {
    EXPECT_EQ(digestOfObject({{"a", 1}, {"b", 2}}), digestOfObject({{"b", 2}, {"a", 1}}));
    EXPECT_NE(digestOfObject({{"a", 1}, {"b", 2}}), digestOfObject({{"a", 2}, {"b", 1}}));
}

TEST(ValueVisitor, DigestIgnoresANumbersTypeButNotItsRounding) {
    const auto ofDouble = digestOf([](ValueVisitor& visitor) { visitor.real(0x1p53); });
    EXPECT_EQ(ofDouble, digestOf([](ValueVisitor& visitor) { visitor.integer(1LL << 53); }));
    EXPECT_NE(ofDouble, digestOf([](ValueVisitor& visitor) { visitor.integer((1LL << 53) + 1); }));
}

TEST(ValueVisitor, StopsAWalkThatGoesTooDeep) {
    ValueVisitor visitor(ValueVisitor::Keep::Digest);
    for (std::size_t depth = 0; depth < ValueVisitor::maxDepth; ++depth) {
        visitor.beginArray();
    }
    visitor.endArray();
    visitor.beginArray();
    EXPECT_THROW(visitor.beginObject(), std::runtime_error);
}

}  // namespace
}  // namespace jsongauge
