#pragma once

#include <string>
#include <vector>

namespace jsongauge::test {

/// A file as people bring it. It has either `documents` and `numbers`, or a refusal that follows its name.
struct OrdinaryInput {
    std::string name;
    std::string bytes;
    int documents = 0;
    int numbers = 0;
    std::string refusal;
};

inline std::string asUtf16(const std::string& ascii) {
    std::string wide = "\xff\xfe";
    for (const char each : ascii) {
        wide += {each, '\0'};
    }
    return wide;
}

inline std::vector<OrdinaryInput> ordinaryInputs() {
    using namespace std::string_literals;
    return {
        {"marked.json", "\xef\xbb\xbf[1, 2]", 1, 2},
        {"wide.json", asUtf16("[1,\r\n2]\r\n"), 1, 2},
        {"packed.json.gz",
         "\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\x03\x8b\x36\xd4\x51\x30\x8a\x05\x00\xff\xe7\xc9\x61\x06\x00\x00\x00"s, 1,
         2},
        {"packed.json.zst", "\x28\xb5\x2f\xfd\x20\x06\x31\x00\x00\x5b\x31\x2c\x20\x32\x5d"s, 1, 2},
        {"lines.json", "{\"a\":1}\r\n{\"a\":2}\r\n{\"a\":3}\r\n", 3, 3},
        {"pretty stream.json", "{\n \"a\": 1\n}\n{\n \"a\": 2\n}\n", 2, 2},
        {"long.ndjson", "[\"" + std::string(2'000'000, 'x') + "\"]\n[1]\n", 2, 1},
        {"scalar.json", "42", 1, 1},
        {"huge integer.json", "[123456789012345678901234567890]", 1, 1},
        {"deep.json", std::string(1000, '[') + std::string(1000, ']'), 1, 0},
        {"twice.json", R"({"a": 1, "a": 2})", 1, 2},
        {"50% é.json", "[1]", 1, 1},
        {"session.har", R"({"log": {"entries": [{"response": {"content": {"text": "[1, 2]"}}}]}})", 1, 2},
        {.name = "latin.json", .bytes = "[\"K\xf6ln\"]", .refusal = ":1:4: not UTF-8"},
        {.name = "cut.ndjson", .bytes = "[1]\n[2]\n[3", .refusal = ":3:3: cut short"},
        {.name = "comment.json", .bytes = "[\n// one\n1]", .refusal = ":2:1: a comment"},
        {.name = "comma.json", .bytes = "[1,]", .refusal = ":1:3: a trailing comma"},
        {.name = "python.json", .bytes = "[NaN]", .refusal = ":1:2: NaN"},
        {.name = "number.json", .bytes = "[01]", .refusal = ":1:2: a malformed number"},
        {.name = "emoji.json", .bytes = R"(["\ud83d"])", .refusal = ":1:3: a lone surrogate"},
        {.name = "abyss.json", .bytes = std::string(100'000, '['), .refusal = ":1:1025: nested"},
        {.name = "empty.json", .refusal = ": it is empty"},
        {.name = "picture.json",
         .bytes = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"s,
         .refusal = ": not JSON: it looks like a PNG"},
        {.name = "error.json",
         .bytes = "<!DOCTYPE html><html>502",
         .refusal = ": not JSON: it looks like an HTML page"},
    };
}

}  // namespace jsongauge::test
