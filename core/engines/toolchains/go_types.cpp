#include "core/engines/toolchains/go_types.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/engines/toolchains/go_names.h"
#include "core/input/limits.h"
#include "core/input/shape/observe.h"

namespace jsongauge {
namespace {

using shape::Field;
using shape::Type;

std::vector<std::string> fieldNamesOf(const Type& record) {
    UniqueNames unique;
    std::vector<std::string> fieldNames;
    fieldNames.reserve(record.fields.size());
    for (const Field& field : record.fields) {
        fieldNames.push_back(unique.take(goNameOf(field.key)));
    }
    return fieldNames;
}

bool isSelf(const Type& type) {
    return type.element ? isSelf(*type.element) : type.kind == Type::Kind::Self;
}

/// gofmt aligns by characters, whatever their width.
std::size_t charactersIn(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

class Declarations {
public:
    std::string declare(const Type& document) {
        const std::string name = names_.take("Document");
        const std::string body = document.kind == Type::Kind::Struct && !document.nullable ? structBody(document, name)
                                                                                           : spell(document, "Item");
        std::erase(structs_, "");
        structs_.insert(structs_.begin(), fmt::format("type {} {}\n", name, body));
        return fmt::format("{}", fmt::join(structs_, "\n"));
    }

private:
    /// `name` is for the struct that the type may hold.
    std::string spell(const Type& type, const std::string& name) {
        const std::string pointer = type.nullable ? "*" : "";
        if (type.element) {
            return pointer + (type.kind == Type::Kind::Slice ? "[]" : "map[string]") + spell(*type.element, name);
        }
        return pointer + (type.kind == Type::Kind::Struct ? declareStruct(type, name)
                          : type.kind == Type::Kind::Self ? name
                                                          : std::string(nameOf(type.kind)));
    }

    std::string declareStruct(const Type& type, const std::string& name) {
        // Its place is kept, so that it comes before the structs that it uses.
        const std::size_t place = structs_.size();
        structs_.emplace_back();
        const std::string self = std::ranges::any_of(type.fields, isSelf, &Field::type) ? names_.take(name) : "";
        const auto [entry, isNew] = nameByBody_.try_emplace(structBody(type, self));
        if (isNew) {
            entry->second = self.empty() ? names_.take(name) : self;
            structs_[place] = fmt::format("type {} {}\n", entry->second, entry->first);
        }
        return entry->second;
    }

    /// `self` is the struct's own name, which only a recursive one needs.
    std::string structBody(const Type& type, const std::string& self) {
        const std::vector<std::string> fieldNames = fieldNamesOf(type);
        std::vector<std::string> spelled;
        std::size_t nameWidth = 0;
        std::size_t typeWidth = 0;
        for (const Field& field : type.fields) {
            const std::string& name = fieldNames[spelled.size()];
            spelled.push_back(spell(field.type, isSelf(field.type) ? self : name));
            nameWidth = std::max(nameWidth, charactersIn(name));
            typeWidth = std::max(typeWidth, charactersIn(spelled.back()));
        }
        std::string body = "struct {\n";
        for (std::size_t index = 0; index < spelled.size(); ++index) {
            const Field& field = type.fields[index];
            body += fmt::format("\t{}{:{}}{}{:{}}`json:\"{}\"`\n", fieldNames[index], "",
                                nameWidth - charactersIn(fieldNames[index]) + 1, spelled[index], "",
                                typeWidth - charactersIn(spelled[index]) + 1, field.key);
        }
        return body + "}";
    }

    UniqueNames names_;
    std::map<std::string, std::string> nameByBody_;
    std::vector<std::string> structs_;
};

/// Each Go type that is built at run time has a name that spells out all those within it, so deep ones are slow.
constexpr std::size_t maxUnrolledDepth = 32;

bool hasRecursion(const Type& type) {
    return type.kind == Type::Kind::Self || (type.element && hasRecursion(*type.element)) ||
           std::ranges::any_of(type.fields, hasRecursion, &Field::type);
}

/// Keys and names come from a list of characters that need no escape.
void writeJson(const Type& type, std::string& json) {
    json += fmt::format(R"({{"kind":"{}"{})", nameOf(type.kind), type.nullable ? R"(,"nullable":true)" : "");
    if (type.element) {
        json += R"(,"element":)";
        writeJson(*type.element, json);
    } else if (type.kind == Type::Kind::Struct) {
        json += R"(,"fields":[)";
        const std::vector<std::string> fieldNames = fieldNamesOf(type);
        for (const Field& field : type.fields) {
            json +=
                fmt::format(R"({{"key":"{}","name":"{}","type":)", field.key, fieldNames[&field - type.fields.data()]);
            writeJson(field.type, json);
            json += &field == &type.fields.back() ? "}]" : "},";
        }
    }
    json += '}';
}

}  // namespace

InferredShape inferShape(const Corpus& corpus, const std::stop_token& stop) {
    shape::Position root = shape::observe(*corpus.text, {maxUnrolledDepth, isSafeInTag}, stop);
    const std::uint64_t values = root.valuesWithin();
    InferredShape inferred{.type = shape::chooseType(std::move(root), shape::Recursion::Unroll)};
    inferred.goSource = Declarations().declare(inferred.type);
    writeJson(inferred.type, inferred.json);
    inferred.anyShare =
        values == 0 ? 0 : static_cast<double>(inferred.type.untypedValues) / static_cast<double>(values);
    return inferred;
}

std::string recursiveGoSourceOf(const Corpus& corpus, const std::stop_token& stop) {
    const Type type =
        shape::chooseType(shape::observe(*corpus.text, {maxNesting, isSafeInTag}, stop), shape::Recursion::Fold);
    return hasRecursion(type) ? Declarations().declare(type) : "";
}

}  // namespace jsongauge
