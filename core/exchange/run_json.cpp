#include "core/exchange/run_json.h"

#include <fmt/core.h>

#include "core/model/error.h"
#include "core/model/first_release.h"
#include "core/model/json/values.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

/// Version 1 has no method, its samples no process, and its reasons no mark on what they quote.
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

struct Content {
    std::string source;
    std::string text;
};

void mapFields(Fields& fields, Content& content) {
    fields.required("source", content.source);
    fields.required("text", content.text);
}

}  // namespace

// These are not in the anonymous namespace, where Fields would not find them.

static void mapFields(Fields& fields, Sample& sample) {
    fields.row(sample.round, sample.metric, sample.value);
    fields.trailing(3, sample.process);
}

static void mapFields(Fields& fields, TimelinePoint& point) {
    fields.row(point.round, point.seconds, point.requestsPerS, point.p99Ns, point.errors);
}

static void mapFields(Fields& fields, Histogram& histogram) {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> counts;
    for (const Histogram::Bucket& bucket : histogram.buckets()) {
        counts.emplace_back(bucket.lowest, bucket.count);
    }
    fields.as(counts);
    for (const auto& [lowest, count] : counts) {
        histogram.record(lowest, fields.reading() ? count : 0);
    }
}

static void mapFields(Fields& fields, ProbeResult& result) {
    fields.required("probe", result.probe);
    fields.required("outcome", result.outcome);
    fields.required("returned", result.returned);
    fields.required("reason", result.reason);
    fields.required("fingerprint", result.fingerprint);
}

static void mapFields(Fields& fields, ProbeInfo& probe) {
    fields.required("id", probe.id);
    fields.required("title", probe.title);
    fields.required("op", probe.op);
    fields.required("input", probe.input);
    fields.required("go_type", probe.goType);
    fields.required("unchanged", probe.unchanged);
    fields.required("demand", probe.demand);
}

static void mapFields(Fields& fields, Evidence& evidence) {
    if (evidence.outcome || fields.has("verdict")) {
        auto [verdict, reason] = evidence.outcome.value_or(Outcome());
        std::string text = reason.text();
        Remark::Quote quote = reason.quote();
        fields.required("verdict", verdict);
        fields.required("reason", text);
        fields.usual("quote", quote);
        if (fields.reading()) {
            evidence.outcome = fields.has("quote") ? Outcome{verdict, Remark::stored(text, quote)}
                                                   : outcomeOfFirstRelease(verdict, text);
        }
    }
    fields.required("samples", evidence.samples);
    fields.required("histograms", evidence.histograms);
    fields.sparse("profile", evidence.profile);
    fields.required("timeline", evidence.timeline);
    fields.required("probes", evidence.probes);
    fields.required("differences", evidence.differences);
}

static void mapFields(Fields& fields, MeasuredCell& measured) {
    fields.required("label", measured.cell.label);
    fields.required("group", measured.cell.group);
    fields.required("series", measured.cell.series);
    fields.required("parameters", measured.cell.parameters);
    fields.required("baseline", measured.cell.baseline);
    fields.required("evidence", measured.evidence);
}

namespace {

struct RunFile {
    Run& run;
    std::vector<Content> contents;
};

void mapFields(Fields& fields, RunFile& file) {
    Run& run = file.run;
    int version = runFileVersion;
    std::string plan = fields.reading() ? "" : planTextOf(run);
    fields.required(runFileKey, version);
    mapFields(fields, run.summary);
    fields.required("seed", run.seed);
    fields.required("plan", plan);
    fields.required("machine", run.machine);
    version == 1 ? void(run.method = firstMethod(run.machine)) : fields.required("method", run.method);
    fields.required("notices", run.notices);
    fields.required("corpora", run.corpora);
    fields.required("engines", run.engines);
    fields.required("probes", run.probes);
    fields.required("contents", file.contents);
    fields.required("cells", run.cells);
    if (fields.reading()) {
        setPlanFromText(run, plan);
    }
}

}  // namespace

std::string runToText(const Run& run, const CorpusContents& contents) {
    RunFile file{const_cast<Run&>(run)};
    for (const auto& [source, text] : contents) {
        file.contents.push_back({source, text});
    }
    Json json = toJson(file);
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
        RunFile read{file.run.emplace()};
        Fields::read(json, read, runFileKey);
        for (Content& content : read.contents) {
            file.contents[content.source] = std::move(content.text);
        }
    } catch (const Json::exception& error) {
        throw InputError(causeOf(error));
    }
    return file;
}

}  // namespace jsongauge
