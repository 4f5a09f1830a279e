#include "core/measure/migrate/made_up.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/model/ascii.h"
#include "core/model/json/fields.h"

namespace jsongauge {
namespace {

using Kind = shape::Type::Kind;

/// Emptying a record hides all below it, so that is done for one level of records or collections at a time.
constexpr int levelsEmptied = 6;

enum class Twist {
    None,
    Zero,
    OtherCase,
    Underscore,
    Duplicate,
    Unknown,
    ManyKeys,
    Missing,
    Null,
    Empty,
    NullElement,
    EmptyElement
};

struct Recipe {
    const char* oddity = nullptr;
    Twist twist = Twist::None;
    const char* string = R"("a")";
    const char* fraction = "1.5";
    int level = 0;
};

constexpr auto recipes = std::to_array<Recipe>({
    {ordinaryInput},
    {"zero values", Twist::Zero, R"("")", "0"},
    {"a missing field", Twist::Missing},
    {"a null", Twist::Null},
    {"an empty collection", Twist::Empty},
    {"a null", Twist::NullElement},
    {"an empty collection", Twist::EmptyElement},
    {"another letter case", Twist::OtherCase},
    {"an underscore in a key", Twist::Underscore},
    {"a duplicate key", Twist::Duplicate},
    {"an unknown field", Twist::Unknown},
    {"a map with many keys", Twist::ManyKeys},
    {"special characters", Twist::None, R"("<a&b>/\u2028\b\f\u007fé😀")"},
    {"invalid UTF-8", Twist::None, "\"a\xff\""},
    {"a lone surrogate", Twist::None, R"("a\ud800")"},
    {"a raw control character", Twist::None, "\"a\tb\""},
    {"a large number", Twist::None, R"("a")", "1e21"},
    {"a small number", Twist::None, R"("a")", "1e-7"},
    {"a whole number in a float", Twist::None, R"("a")", "2.0"},
});

/// Numbers suit keys of any kind. No rotation of these is sorted, and Go rotates a small map.
constexpr std::array manyKeys{"7", "3", "9", "1", "8", "2", "6", "4"};

std::string keyWith(Twist twist, const std::string& key) {
    if (twist == Twist::OtherCase) {
        return ascii::uppered(key) != key ? ascii::uppered(key) : ascii::lowered(key);
    }
    return twist == Twist::Underscore ? key + '_' : key;
}

class Writer {
public:
    explicit Writer(const Recipe& recipe) : recipe_(recipe) {}

    /// Where a value lies.
    struct Depth {
        int records = 0;
        int collections = 0;
        /// Whether a map around it has many keys already.
        bool inMap = false;
    };

    std::string documentOf(const shape::Type& type) const { return elementOf(type, {0, -1, false}); }

private:
    /// A document counts as an element.
    std::string elementOf(const shape::Type& type, Depth depth) const {
        const Twist twist = ++depth.collections == recipe_.level && !type.isRequired ? recipe_.twist : Twist::None;
        return twist == Twist::NullElement                                ? "null"
               : twist == Twist::EmptyElement && type.kind == Kind::Slice ? "[]"
               : twist == Twist::EmptyElement && type.kind == Kind::Map   ? "{}"
                                                                          : textOf(type, depth);
    }

    std::string textOf(const shape::Type& type, Depth depth) const {
        const bool isZero = recipe_.twist == Twist::Zero;
        switch (type.kind) {
            case Kind::Bool:
                return isZero ? "false" : "true";
            case Kind::Int64:
            case Kind::Uint64:
                return isZero ? "0" : "1";
            case Kind::Float64:
                return recipe_.fraction;
            case Kind::Slice:
                return '[' + elementOf(*type.element, depth) + ']';
            case Kind::Map:
                return mapOf(elementOf(*type.element, {depth.records, depth.collections, true}), depth.inMap);
            case Kind::Struct:
                return recordOf(type, depth);
            default:
                return !type.example.empty()                                        ? type.example
                       : type.kind == Kind::Any && recipe_.twist == Twist::ManyKeys ? mapOf("1", depth.inMap)
                                                                                    : recipe_.string;
        }
    }

    std::string mapOf(const std::string& value, bool inMap) const {
        std::vector<std::string> members;
        for (const char* key :
             std::span(manyKeys).first(recipe_.twist == Twist::ManyKeys && !inMap ? manyKeys.size() : 1)) {
            members.push_back(fmt::format("\"{}\":{}", key, value));
        }
        return fmt::format("{{{}}}", fmt::join(members, ","));
    }

    std::string recordOf(const shape::Type& record, Depth depth) const {
        const Twist twist =
            recipe_.twist < Twist::Missing || depth.records == recipe_.level ? recipe_.twist : Twist::None;
        ++depth.records;
        std::vector<std::string> members;
        const auto add = [&](const std::string& key, const std::string& value) {
            members.push_back(toText(key) + ':' + value);
        };
        for (const shape::Field& field : record.fields) {
            if (field.type.isRequired) {
                add(field.key, textOf(field.type, depth));
            }
            if (field.type.isRequired || twist == Twist::Missing) {
                continue;
            }
            const Kind kind = field.type.kind;
            if (twist == Twist::Duplicate && kind > Kind::Any && kind < Kind::Slice) {
                add(field.key, Writer(recipes[1]).textOf(field.type, depth));
            }
            add(keyWith(twist, field.key), twist == Twist::Null                           ? "null"
                                           : twist == Twist::Empty && kind == Kind::Slice ? "[]"
                                           : twist == Twist::Empty && kind == Kind::Map   ? "{}"
                                                                                          : textOf(field.type, depth));
        }
        if (twist == Twist::Unknown) {
            add("no such field", "[1]");
        }
        return fmt::format("{{{}}}", fmt::join(members, ","));
    }

    Recipe recipe_;
};

}  // namespace

std::vector<MadeUpInput> madeUpInputs(const shape::Type& document, bool isOwnType) {
    int arraysKept = 0;
    for (const shape::Type* type = &document; isOwnType && type->kind == Kind::Slice; type = type->element.get()) {
        ++arraysKept;
    }
    std::vector<MadeUpInput> inputs;
    for (Recipe recipe : recipes) {
        recipe.level = recipe.twist >= Twist::NullElement ? arraysKept : 0;
        for (; recipe.level < (recipe.twist < Twist::Missing ? 1 : levelsEmptied); ++recipe.level) {
            if (std::string text = Writer(recipe).documentOf(document);
                std::ranges::count(inputs, text, &MadeUpInput::text) == 0) {
                inputs.push_back({recipe.oddity, std::move(text)});
            }
        }
    }
    inputs.push_back({"data after the value", inputs.front().text + " x"});
    return inputs;
}

}  // namespace jsongauge
