#include "core/engines/toolchains/records.h"

#include <fmt/ranges.h>

#include <limits>
#include <stdexcept>

#include "core/engines/toolchains/go_names.h"
#include "core/input/shape/observe.h"
#include "core/model/ascii.h"

namespace jsongauge {
namespace {

using shape::Type;

/// Its runs of ASCII letters and digits, also split at each capital that follows a small letter. The first word begins
/// with a letter.
std::vector<std::string> wordsOf(std::string_view key) {
    std::vector<std::string> words;
    char before = ' ';
    for (const char byte : key) {
        if (ascii::isAlphanumeric(byte)) {
            if (!ascii::isAlphanumeric(before) || (ascii::isUpper(byte) && ascii::isLower(before))) {
                words.emplace_back();
            }
            words.back() += ascii::toLower(byte);
        }
        before = byte;
    }
    if (words.empty() || ascii::isDigit(words.front().front())) {
        words.insert(words.begin(), "field");
    }
    return words;
}

std::string camelCased(std::vector<std::string> words, std::size_t firstCapital) {
    for (std::size_t index = firstCapital; index < words.size(); ++index) {
        words[index].front() = ascii::toUpper(words[index].front());
    }
    return fmt::to_string(fmt::join(words, ""));
}

class RecordList {
public:
    explicit RecordList(const Dialect& dialect) : dialect_(dialect) {}

    Records of(const Type& document) {
        if (document.kind == Type::Kind::Struct && !document.nullable) {
            std::vector<Records::Member> members = membersOf(document);
            records_.all.push_back({Records::rootName, std::move(members)});
        } else {
            records_.alias = spell(document, "item");
        }
        return std::move(records_);
    }

private:
    /// `key` names the record that the type may hold.
    std::string spell(const Type& type, const std::string& key) {
        const std::string plain =
            type.element ? fmt::format(fmt::runtime(type.kind == Type::Kind::Slice ? dialect_.slice : dialect_.map),
                                       spell(*type.element, key))
            : type.kind == Type::Kind::Struct ? declare(type, key)
                                              : std::string(dialect_.scalars.at(static_cast<std::size_t>(type.kind)));
        return type.nullable ? fmt::format(fmt::runtime(dialect_.nullable), plain) : plain;
    }

    std::string declare(const Type& record, const std::string& key) {
        const auto [entry, isNew] = nameByMembers_.try_emplace(membersOf(record));
        if (isNew) {
            // With this ending it is no keyword, no macro and no type of a library.
            entry->second = names_.take(camelCased(wordsOf(key), 0) + "Data");
            records_.all.push_back({entry->second, entry->first});
        }
        return entry->second;
    }

    std::vector<Records::Member> membersOf(const Type& record) {
        UniqueNames unique;
        std::vector<Records::Member> members;
        for (const auto& [key, type, declared, retag] : record.fields) {
            if (!isSafeInTag(key)) {
                throw std::logic_error("a shape has a field whose key is not safe in source code");
            }
            const std::vector<std::string> words = wordsOf(key);
            std::string name = dialect_.isCamelCase ? camelCased(words, 1) : fmt::to_string(fmt::join(words, "_"));
            name += dialect_.reserved.find(' ' + name + ' ') != std::string_view::npos ? "_" : "";
            members.push_back({key, unique.take(name), spell(type, key), type.kind, type.nullable});
        }
        return members;
    }

    const Dialect& dialect_;
    Records records_;
    UniqueNames names_;
    std::map<std::vector<Records::Member>, std::string> nameByMembers_;
};

Type cutBelow(const Type& type, std::size_t levels) {
    if (type.kind == Type::Kind::Struct && levels == 0) {
        return {};
    }
    Type copy{.kind = type.kind, .nullable = type.nullable};
    if (type.element) {
        copy.element = std::make_unique<Type>(cutBelow(*type.element, levels));
    }
    for (const shape::Field& field : type.fields) {
        copy.fields.push_back({field.key, cutBelow(field.type, levels - 1)});
    }
    return copy;
}

/// A compiler's time grows with the members that it is given.
bool compilesSoon(const Type& document) {
    const Dialect plain{{"a", "b", "i", "u", "f", "s"}, "[{}]", "<{}>", "{}?"};
    std::size_t members = 0;
    for (const Records::Record& record : recordsOf(document, plain).all) {
        members += record.members.size();
    }
    return members <= shape::maxFields;
}

}  // namespace

Records recordsOf(const Type& document, const Dialect& dialect) {
    return RecordList(dialect).of(document);
}

FittedShape fitForCompilers(const Type& document) {
    if (compilesSoon(document)) {
        return {.type = cutBelow(document, std::numeric_limits<std::size_t>::max())};
    }
    std::size_t levels = 0;
    while (compilesSoon(cutBelow(document, levels + 1))) {
        ++levels;
    }
    return {cutBelow(document, levels), levels};
}

}  // namespace jsongauge
