#include "core/shape/go_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/shape/keys.h"

namespace jsongauge::shape {
namespace {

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
        std::vector<std::string> spelled;
        std::size_t nameWidth = 0;
        std::size_t typeWidth = 0;
        for (const Field& field : type.fields) {
            spelled.push_back(spell(field.type, isSelf(field.type) ? self : field.name));
            nameWidth = std::max(nameWidth, charactersIn(field.name));
            typeWidth = std::max(typeWidth, charactersIn(spelled.back()));
        }
        std::string body = "struct {\n";
        for (std::size_t index = 0; index < spelled.size(); ++index) {
            const Field& field = type.fields[index];
            body +=
                fmt::format("\t{}{:{}}{}{:{}}`json:\"{}\"`\n", field.name, "", nameWidth - charactersIn(field.name) + 1,
                            spelled[index], "", typeWidth - charactersIn(spelled[index]) + 1, field.key);
        }
        return body + "}";
    }

    UniqueNames names_;
    std::map<std::string, std::string> nameByBody_;
    std::vector<std::string> structs_;
};

}  // namespace

std::string goSourceOf(const Type& document) {
    return Declarations().declare(document);
}

}  // namespace jsongauge::shape
