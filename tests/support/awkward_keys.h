#pragma once

#include <array>
#include <random>

#include "core/model/json/values.h"

namespace jsongauge::test {

/// Keys that can be fields, and that would break a careless emitter: keywords, macros, names of types, comment marks,
/// other scripts, and those that make one identifier.
inline constexpr auto awkwardNames = std::to_array<const char*>(
    {"class", "type",     "self",   "Self", "fn",    "def",    "None",  "int",   "null", "not",      "errno", "EOF",
     "linux", "st_mtime", "fields", "use",  "std",   "String", "Value", "List",  "TYPE", "Document", "list",  "msgspec",
     "a b",   "a-b",      "a_b",    "aB",   "A_B",   "a.b",    "//",    "#if",   "$x",   "@type",    "_",     "__",
     "k",     "K",        "k2",     "1st",  "größe", "город",  "住所",  "field", " "});

/// Those that would end a string or a comment in some language. An object that has one is a map.
inline constexpr auto dangerousKeys = std::to_array<const char*>(
    {"\"", "\\", "*/", "/*", "a\nb", "\\u0022", "\"); exit(1); //", "{}", "", "-", "a,b", "`", "😀", "?\?/"});

inline Json awkwardRecord(std::mt19937& random, int levels) {
    Json record = Json::object();
    for (std::size_t count = 2 + random() % 5; count > 0; --count) {
        Json& value = record[awkwardNames[random() % awkwardNames.size()]];
        switch (random() % (levels > 0 ? 8 : 5)) {
            case 0:
                value = random() % 100;
                break;
            case 1:
                value = dangerousKeys[random() % dangerousKeys.size()];
                break;
            case 2:
                value = Json::array({0.5, nullptr});
                break;
            case 3:
                value = {{dangerousKeys[random() % dangerousKeys.size()], true}, {"id", false}};
                break;
            case 4:
                value = Json::array({"mixed", 1});
                break;
            case 5:
                value = awkwardRecord(random, levels - 1);
                break;
            default:
                value = Json::array({awkwardRecord(random, levels - 1), awkwardRecord(random, levels - 1)});
        }
    }
    return record;
}

/// Every key of both lists, beside a random record.
inline Json awkwardDocument(std::uint32_t seed) {
    std::mt19937 random(seed);
    Json document{{"random", awkwardRecord(random, 2)}};
    for (const char* key : awkwardNames) {
        document["names"][key] = document["names"].size();
    }
    for (const char* key : dangerousKeys) {
        document["dangers"][key] = document["dangers"].size();
    }
    return document;
}

}  // namespace jsongauge::test
