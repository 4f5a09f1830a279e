#pragma once

#include <rapidjson/reader.h>
#include <rapidjson/writer.h>

#include <string>

namespace jsongauge::codecs {

/// Leads the code that is offered for copying.
inline constexpr const char* rapidjsonSwitches =
#ifdef RAPIDJSON_SSE2
    "// In RapidJSON 1.1.0, this overlooks the bytes 0x1A to 0x1F in a long string.\n#define RAPIDJSON_SSE2\n"
#endif
    "";

// The same files make two engines.
#ifndef JSONGAUGE_RAPIDJSON_STRICT
struct RapidjsonFlags {
    static constexpr const char* id = "rapidjson";
    static constexpr unsigned parseFlags = rapidjson::kParseDefaultFlags;
    static constexpr unsigned writeFlags = rapidjson::kWriteDefaultFlags;
    static constexpr const char* parseCode = "rapidjson::kParseDefaultFlags";
    static constexpr const char* writeCode = "rapidjson::kWriteDefaultFlags";
    static constexpr const char* summary = "default flags: approximate floats, no UTF-8 validation";
};
#else
struct RapidjsonFlags {
    static constexpr const char* id = "rapidjson-strict";
    static constexpr unsigned parseFlags = rapidjson::kParseFullPrecisionFlag | rapidjson::kParseValidateEncodingFlag;
    static constexpr unsigned writeFlags = rapidjson::kWriteValidateEncodingFlag;
    static constexpr const char* parseCode =
        "rapidjson::kParseFullPrecisionFlag | rapidjson::kParseValidateEncodingFlag";
    static constexpr const char* writeCode = "rapidjson::kWriteValidateEncodingFlag";
    static constexpr const char* summary = "full precision, UTF-8 validated in both directions";
};
#endif

/// Sections for `codeOfCell` that name the template arguments of the calls.
template <typename Flags>
std::string flagsComment() {
    return std::string("// [all]\n") + rapidjsonSwitches + "// [decode]\n// parseFlags: " + Flags::parseCode +
           "\n// [encode]\n// writeFlags: " + Flags::writeCode + '\n';
}

}  // namespace jsongauge::codecs
