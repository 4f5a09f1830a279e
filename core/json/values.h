#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "core/model/load_plan.h"
#include "core/model/plan.h"
#include "core/model/run.h"

namespace jsongauge {

// The model's values as JSON. The store, the protocol and --json share these field names, so they never change.
// Readers ignore unknown fields, and throw Json::exception for a missing or mistyped one.

using Json = nlohmann::ordered_json;

/// Always valid JSON: bytes that are not UTF-8 become U+FFFD. A negative `indent` gives one line.
std::string toText(const Json& value, int indent = -1);

/// Json::parse, compiled once: its code takes seconds in each file that calls it. Throws Json::exception.
Json jsonFromText(std::string_view text);
/// Null for text that is not JSON.
Json jsonOrNull(std::string_view text);

/// What went wrong, without the library's error number.
std::string causeOf(const Json::exception& error);

Json toJson(const ValueCounts& counts);
Json toJson(const CorpusInfo& corpus);
Json toJson(const EngineInfo& engine);
Json toJson(const CodecPlan& plan);
/// Without its `service`, which may hold credentials.
Json toJson(const LoadPlan& plan);
Json toJson(const Profile& profile);
Json toJson(const Difference& difference);
Difference differenceFromJson(const Json& json);

Json toJson(const Properties& properties);

ValueCounts countsFromJson(const Json& json);
CorpusInfo corpusFromJson(const Json& json);
/// Also reads an engine's `hello`.
EngineInfo engineFromJson(const Json& json);
CodecPlan codecPlanFromJson(const Json& json);
LoadPlan loadPlanFromJson(const Json& json);
Profile profileFromJson(const Json& json);
Properties propertiesFromJson(const Json& json);

}  // namespace jsongauge
