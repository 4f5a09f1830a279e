#include "core/measure/migrate/made_up.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/model/ascii.h"
#include "core/model/json/fields.h"

namespace jsongauge {
namespace {

using Kind = shape::Type::Kind;

/// Emptying a record hides all below it, so that is done for one level of records at a time.
constexpr int levelsEmptied = 6;

enum class Twist { None, Zero, OtherCase, Underscore, Duplicate, Unknown, ManyKeys, Missing, Null, Empty };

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

    /// `level` counts the records around it, and `inMap` says that a map around it has many keys already.
    std::string textOf(const shape::Type& type, int level, bool inMap) const {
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
                return '[' + textOf(*type.element, level, inMap) + ']';
            case Kind::Map:
                return mapOf(textOf(*type.element, level, true), inMap);
            case Kind::Struct:
                return recordOf(type, level, inMap);
            default:
                return !type.example.empty()                                        ? type.example
                       : type.kind == Kind::Any && recipe_.twist == Twist::ManyKeys ? mapOf("1", inMap)
                                                                                    : recipe_.string;
        }
    }

private:
    std::string mapOf(const std::string& value, bool inMap) const {
        std::vector<std::string> members;
        for (const char* key :
             std::span(manyKeys).first(recipe_.twist == Twist::ManyKeys && !inMap ? manyKeys.size() : 1)) {
            members.push_back(fmt::format("\"{}\":{}", key, value));
        }
        return fmt::format("{{{}}}", fmt::join(members, ","));
    }

    std::string recordOf(const shape::Type& record, int level, bool inMap) const {
        const Twist twist = recipe_.twist < Twist::Missing || level == recipe_.level ? recipe_.twist : Twist::None;
        std::vector<std::string> members;
        const auto add = [&](const std::string& key, const std::string& value) {
            members.push_back(toText(key) + ':' + value);
        };
        for (const shape::Field& field : twist == Twist::Missing ? std::span<const shape::Field>() : record.fields) {
            const Kind kind = field.type.kind;
            if (twist == Twist::Duplicate && kind > Kind::Any && kind < Kind::Slice) {
                add(field.key, Writer(recipes[1]).textOf(field.type, 0, false));
            }
            add(keyWith(twist, field.key), twist == Twist::Null                           ? "null"
                                           : twist == Twist::Empty && kind == Kind::Slice ? "[]"
                                           : twist == Twist::Empty && kind == Kind::Map
                                               ? "{}"
                                               : textOf(field.type, level + 1, inMap));
        }
        if (twist == Twist::Unknown) {
            add("no such field", "[1]");
        }
        return fmt::format("{{{}}}", fmt::join(members, ","));
    }

    Recipe recipe_;
};

}  // namespace

std::vector<MadeUpInput> madeUpInputs(const shape::Type& document) {
    std::vector<MadeUpInput> inputs;
    for (Recipe recipe : recipes) {
        for (; recipe.level < (recipe.twist < Twist::Missing ? 1 : levelsEmptied); ++recipe.level) {
            if (std::string text = Writer(recipe).textOf(document, 0, false);
                std::ranges::count(inputs, text, &MadeUpInput::text) == 0) {
                inputs.push_back({recipe.oddity, std::move(text)});
            }
        }
    }
    inputs.push_back({"data after the value", inputs.front().text + " x"});
    return inputs;
}

}  // namespace jsongauge
