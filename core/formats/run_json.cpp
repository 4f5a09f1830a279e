#include "core/formats/run_json.h"

#include <fmt/core.h>

#include "core/corpus/text.h"
#include "core/json/method_json.h"
#include "core/json/values.h"
#include "core/model/error.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

/// Version 1 has no method, and its samples no process.
constexpr int runFileVersion = 2;
/// JSON holds only Unicode, so a string with other bytes, such as a path, is written as this and then in hex.
constexpr std::string_view bytesMark = "hex-bytes:";

std::string encoded(const std::string& text) {
    if (!text.starts_with(bytesMark) && validUtf8(text) == text) {
        return text;
    }
    std::string hex(bytesMark);
    for (const char byte : text) {
        hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return hex;
}

std::string decoded(const std::string& text) {
    if (!text.starts_with(bytesMark)) {
        return text;
    }
    std::string bytes;
    for (std::size_t at = bytesMark.size(); at < text.size(); at += 2) {
        unsigned char byte = 0;
        if (at + 2 > text.size() || std::from_chars(&text[at], &text[at + 2], byte, 16).ptr != &text[at + 2]) {
            throw InputError(fmt::format("\"{}\" is not hexadecimal", excerpt(text)));
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

void recodeStrings(Json& json, std::string (*recode)(const std::string&)) {
    if (json.is_string()) {
        json = recode(json.get_ref<const std::string&>());
    } else if (json.is_array()) {
        for (Json& each : json) {
            recodeStrings(each, recode);
        }
    } else if (json.is_object()) {
        Json::object_t members;
        members.reserve(json.size());
        for (auto& [key, value] : json.get_ref<Json::object_t&>()) {
            recodeStrings(value, recode);
            members.emplace_back(recode(key), std::move(value));
        }
        json = std::move(members);
    }
}

template <typename Enum>
Enum named(const Json& json) {
    if (const std::optional<Enum> value = fromName<Enum>(json.get<std::string>())) {
        return *value;
    }
    throw InputError(fmt::format("this version does not know the word \"{}\"", excerpt(json.get<std::string>())));
}

template <typename Values, typename Convert>
Json arrayOf(const Values& values, Convert convert) {
    Json list = Json::array();
    for (const auto& value : values) {
        list.push_back(convert(value));
    }
    return list;
}

/// Says in which element of the list a fault lies.
template <typename Convert>
auto listFrom(const Json& json, const char* key, Convert convert) {
    std::vector<decltype(convert(json))> values;
    for (const Json& each : json.at(key).get_ref<const Json::array_t&>()) {
        try {
            values.push_back(convert(each));
        } catch (const Json::exception& error) {
            throw InputError(fmt::format("{}[{}]: {}", key, values.size(), causeOf(error)));
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}[{}]: {}", key, values.size(), error.what()));
        }
    }
    return values;
}

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

template <typename Value>
std::optional<Value> unlessNull(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

Json evidenceJson(const Evidence& evidence) {
    Json json = Json::object();
    if (evidence.outcome) {
        json["verdict"] = nameOf(evidence.outcome->verdict);
        json["reason"] = evidence.outcome->reason;
    }
    json["samples"] = arrayOf(evidence.samples, [](const Sample& each) {
        return Json::array({each.round, each.metric, each.value, each.process});
    });
    json["histograms"] = Json::object();
    for (const auto& [name, histogram] : evidence.histograms) {
        json["histograms"][name] = arrayOf(
            histogram.buckets(), [](const Histogram::Bucket& each) { return Json::array({each.lowest, each.count}); });
    }
    if (evidence.profile) {
        json["profile"] = toJson(*evidence.profile);
    }
    json["timeline"] = arrayOf(evidence.timeline, [](const TimelinePoint& each) {
        return Json::array({each.round, each.seconds, each.requestsPerS, orNull(each.p99Ns), each.errors});
    });
    json["probes"] = arrayOf(evidence.probes, [](const ProbeResult& each) {
        return Json{{"probe", each.probe},
                    {"outcome", nameOf(each.outcome)},
                    {"returned", each.returned},
                    {"reason", each.reason},
                    {"fingerprint", each.fingerprint}};
    });
    json["differences"] = arrayOf(evidence.differences, [](const Difference& each) { return toJson(each); });
    return json;
}

Evidence evidenceFrom(const Json& json) {
    Evidence evidence;
    if (json.contains("verdict")) {
        evidence.outcome = Outcome{named<Verdict>(json["verdict"]), json.at("reason")};
    }
    evidence.samples = listFrom(json, "samples", [](const Json& each) {
        return Sample{.round = each.at(0),
                      .metric = each.at(1),
                      .value = each.at(2),
                      .process = each.size() > 3 ? each[3].get<int>() : 0};
    });
    for (const auto& [name, buckets] : json.at("histograms").get_ref<const Json::object_t&>()) {
        Histogram& histogram = evidence.histograms[name];
        for (const Json& bucket : buckets) {
            histogram.record(bucket.at(0), bucket.at(1));
        }
    }
    if (json.contains("profile")) {
        evidence.profile = profileFromJson(json["profile"]);
    }
    evidence.timeline = listFrom(json, "timeline", [](const Json& each) {
        return TimelinePoint{each.at(0), each.at(1), each.at(2), unlessNull<double>(each.at(3)), each.at(4)};
    });
    evidence.probes = listFrom(json, "probes", [](const Json& each) {
        return ProbeResult{each.at("probe"), named<ProbeOutcome>(each.at("outcome")), each.at("returned"),
                           each.at("reason"), each.at("fingerprint")};
    });
    evidence.differences = listFrom(json, "differences", differenceFromJson);
    return evidence;
}

Json cellJson(const MeasuredCell& measured) {
    const Cell& cell = measured.cell;
    return {{"label", cell.label},       {"group", cell.group},
            {"series", cell.series},     {"parameters", jsongauge::toJson(cell.parameters)},
            {"baseline", cell.baseline}, {"evidence", evidenceJson(measured.evidence)}};
}

MeasuredCell cellFrom(const Json& json) {
    return {{json.at("label"), json.at("group"), json.at("series"), propertiesFromJson(json.at("parameters")),
             json.at("baseline")},
            evidenceFrom(json.at("evidence"))};
}

Json probeJson(const ProbeInfo& probe) {
    return {{"id", probe.id},
            {"title", probe.title},
            {"op", probe.op},
            {"input", probe.input},
            {"go_type", probe.goType},
            {"unchanged", probe.unchanged},
            {"demand", nameOf(probe.demand)}};
}

ProbeInfo probeFrom(const Json& json) {
    return {json.at("id"),
            json.at("title"),
            json.at("op"),
            json.at("input"),
            json.at("go_type"),
            json.at("unchanged"),
            named<Demand>(json.at("demand"))};
}

Run runFrom(const Json& json) {
    return {.summary = {.id = json.at("id"),
                        .kind = named<RunKind>(json.at("kind")),
                        .state = named<RunState>(json.at("state")),
                        .title = json.at("title"),
                        .startedUnixMs = json.at("started_unix_ms"),
                        .finishedUnixMs = unlessNull<std::int64_t>(json.at("finished_unix_ms")),
                        .name = json.at("name"),
                        .note = json.at("note")},
            .seed = json.at("seed"),
            .plan = json.at("plan"),
            .machine = propertiesFromJson(json.at("machine")),
            .corpora = listFrom(json, "corpora", corpusFromJson),
            .engines = listFrom(json, "engines", engineFromJson),
            .cells = listFrom(json, "cells", cellFrom),
            .probes = listFrom(json, "probes", probeFrom),
            .notices = json.at("notices")};
}

}  // namespace

std::string runToText(const Run& run, const CorpusContents& contents) {
    const RunSummary& summary = run.summary;
    Json json{{runFileKey, runFileVersion},
              {"id", summary.id},
              {"kind", nameOf(summary.kind)},
              {"state", nameOf(summary.state)},
              {"title", summary.title},
              {"name", summary.name},
              {"note", summary.note},
              {"started_unix_ms", summary.startedUnixMs},
              {"finished_unix_ms", orNull(summary.finishedUnixMs)},
              {"seed", run.seed},
              {"plan", run.plan},
              {"method", toJson(run.method)},
              {"machine", toJson(run.machine)},
              {"notices", run.notices}};
    // An ordered object copies its members when it grows.
    json.get_ref<Json::object_t&>().reserve(json.size() + 5);
    json["corpora"] = arrayOf(run.corpora, [](const CorpusInfo& each) { return toJson(each); });
    json["engines"] = arrayOf(run.engines, [](const EngineInfo& each) { return toJson(each); });
    json["probes"] = arrayOf(run.probes, probeJson);
    json["contents"] =
        arrayOf(contents, [](const auto& each) { return Json{{"source", each.first}, {"text", each.second}}; });
    json["cells"] = arrayOf(run.cells, cellJson);
    recodeStrings(json, encoded);
    return toText(json) + '\n';
}

ResultFile runFromText(std::string_view text) {
    ResultFile file;
    try {
        Json json = jsonFromText(text);
        const Json found = json.at(runFileKey);
        if (found != 1 && found != runFileVersion) {
            throw InputError(fmt::format("its format is version {}, and this jsongauge reads up to version {}",
                                         excerpt(toText(found)), runFileVersion));
        }
        recodeStrings(json, decoded);
        file.run = runFrom(json);
        file.run->method = found == 1 ? firstMethod(file.run->machine) : methodFromJson(json.at("method"));
        for (const Json& content : json.at("contents")) {
            file.contents[content.at("source")] = content.at("text");
        }
    } catch (const Json::exception& error) {
        throw InputError(causeOf(error));
    }
    return file;
}

}  // namespace jsongauge
