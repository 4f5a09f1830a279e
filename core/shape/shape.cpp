#include "core/shape/shape.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/corpus/limits.h"
#include "core/shape/go_source.h"
#include "core/shape/observe.h"
#include "core/shape/type.h"

namespace jsongauge {
namespace {

/// Each Go type that is built at run time has a name that spells out all those within it, so deep ones are slow.
constexpr std::size_t maxUnrolledDepth = 32;

bool hasRecursion(const shape::Type& type) {
    return type.kind == shape::Type::Kind::Self || (type.element && hasRecursion(*type.element)) ||
           std::ranges::any_of(type.fields, hasRecursion, &shape::Field::type);
}

/// Keys and names come from a list of characters that need no escape.
void writeJson(const shape::Type& type, std::string& json) {
    json += fmt::format(R"({{"kind":"{}"{})", nameOf(type.kind), type.nullable ? R"(,"nullable":true)" : "");
    if (type.element) {
        json += R"(,"element":)";
        writeJson(*type.element, json);
    } else if (type.kind == shape::Type::Kind::Struct) {
        json += R"(,"fields":[)";
        for (const shape::Field& field : type.fields) {
            json += fmt::format(R"({{"key":"{}","name":"{}","type":)", field.key, field.name);
            writeJson(field.type, json);
            json += &field == &type.fields.back() ? "}]" : "},";
        }
    }
    json += '}';
}

}  // namespace

InferredShape inferShape(const Corpus& corpus, const std::stop_token& stop) {
    shape::Position root = shape::observe(*corpus.text, maxUnrolledDepth, stop);
    const std::uint64_t values = root.valuesWithin();
    const shape::Type type = shape::chooseType(std::move(root), shape::Recursion::Unroll);
    InferredShape inferred{.goSource = shape::goSourceOf(type)};
    writeJson(type, inferred.json);
    inferred.anyShare = values == 0 ? 0 : static_cast<double>(type.untypedValues) / static_cast<double>(values);
    return inferred;
}

std::string recursiveGoSourceOf(const Corpus& corpus, const std::stop_token& stop) {
    const shape::Type type = shape::chooseType(shape::observe(*corpus.text, maxNesting, stop), shape::Recursion::Fold);
    return hasRecursion(type) ? shape::goSourceOf(type) : "";
}

}  // namespace jsongauge
