#pragma once

#include "core/model/json/fields.h"
#include "core/model/run.h"

namespace jsongauge {

// The model's values as JSON. The store, the protocol, run files and --json share these names, so they never change.

void mapFields(Fields& fields, RunSummary& summary);
void mapFields(Fields& fields, ValueCounts& counts);
void mapFields(Fields& fields, CorpusInfo& corpus);
/// Also that of an engine's `hello`.
void mapFields(Fields& fields, EngineInfo& engine);
void mapFields(Fields& fields, Method& method);
void mapFields(Fields& fields, Weight& weight);
void mapFields(Fields& fields, Change& change);
void mapFields(Fields& fields, CodecPlan& plan);
/// Without its `service`, which may hold credentials.
void mapFields(Fields& fields, LoadPlan& plan);
void mapFields(Fields& fields, Profile& profile);
void mapFields(Fields& fields, Difference& difference);

/// For --json, where a notice is only a sentence.
Json shownJson(const CorpusInfo& corpus);

/// A run's plan and arrangement are stored as one object.
std::string planTextOf(const Run& run);
/// By the run's kind. Throws as `fromJson` does.
void setPlanFromText(Run& run, std::string_view text);

}  // namespace jsongauge
