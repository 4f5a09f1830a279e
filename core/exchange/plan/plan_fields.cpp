#include "core/exchange/plan/plan_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/input/read.h"
#include "core/model/json/values.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

constexpr int deepestNesting = 4;

/// Objects and lists are not quoted, since they may be headers with their values.
std::string shown(const Json& value) {
    return value.is_object() ? "an object" : value.is_array() ? "a list" : excerpt(toText(value));
}

/// Without the place, and without the text that the library quotes, which may be a secret.
std::string syntaxCause(const Json::exception& error) {
    std::string cause = causeOf(error);
    cause = cause.substr(0, cause.find("; last read"));
    const std::size_t dash = cause.find(" - ");
    return "this is not a plan file, which is JSON: " + (dash == std::string::npos ? cause : cause.substr(dash + 3));
}

}  // namespace

PlanFields::PlanFields(std::filesystem::path file, const std::stop_token& stop) : file_(std::move(file)) {
    try {
        text_ = readSettingsFile(file_, stop);
    } catch (const Refusal& refusal) {
        throw InputError(refusal.messageFor(file_.string()));
    }
    // The library keeps no places, but a stream knows how far it has been read.
    std::istringstream input(text_);
    const auto position = [&] {
        return static_cast<std::size_t>(input.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    };
    const auto watch = [&](int depth, Json::parse_event_t event, Json& parsed) {
        if (depth > deepestNesting) {
            refuseAt(position(), "this is not a plan file: it is nested too deeply");
        }
        if (depth == 1 && event == Json::parse_event_t::key) {
            const std::size_t start = text_.rfind('"', position() - 2);
            if (!offsets_.emplace(parsed.get<std::string>(), start).second) {
                refuseAt(start, shown(parsed) + " is given twice");
            }
        }
        return true;
    };
    try {
        json_ = Json::parse(input, watch, true, true);
    } catch (const Json::exception& error) {
        refuseAt(std::max<std::size_t>(position(), 1) - 1, syntaxCause(error));
    }
    if (!json_.is_object()) {
        refuseAt(0, "this is not a plan file, which holds one JSON object");
    }
}

void PlanFields::refuseAt(std::size_t offset, const std::string& cause) const {
    throw InputError(Refusal(cause, placeOf(text_, std::min(offset, text_.size()))).messageFor(file_.string()));
}

void PlanFields::refuse(const std::string& key, const std::string& cause) const {
    refuseAt(has(key) ? offsets_.at(key) : 0, fmt::format("\"{}\" {}", excerpt(key), cause));
}

void PlanFields::allowOnly(const std::vector<std::string>& keys, const char* kind) const {
    for (const auto& member : json_.items()) {
        const std::string& key = member.key();
        if (std::ranges::count(keys, key) > 0) {
            continue;
        }
        const auto sharedStart = [&](const std::string& each) {
            return std::ranges::mismatch(each, key).in1 - each.begin();
        };
        const std::string& nearest = *std::ranges::max_element(keys, {}, sharedStart);
        refuse(key, fmt::format("is not a key of a {} plan; {}", kind,
                                sharedStart(nearest) >= 2 ? fmt::format("did you mean \"{}\"?", nearest)
                                                          : fmt::format("those are {}", fmt::join(keys, ", "))));
    }
}

Json PlanFields::elements(const std::string& key) const {
    return json_[key].is_array() ? json_[key] : Json::array({json_[key]});
}

void PlanFields::refuseRepeats(const std::string& key) const {
    const Json list = elements(key);
    if (list.empty()) {
        refuse(key, "is empty; leave it out for the default");
    }
    for (auto element = list.begin(); element != list.end(); ++element) {
        if (std::find(list.begin(), element, *element) != element) {
            refuse(key, fmt::format("names {} twice", shown(*element)));
        }
    }
}

void PlanFields::checkNumber(const std::string& key, const Json& value, bool whole, double least, double most) const {
    const double number = value.is_number() ? value.get<double>() : std::nan("");
    if (!(number >= least && number <= most) || (whole && number != std::floor(number))) {
        refuse(key, fmt::format("needs {} from {} to {}, not {}", whole ? "a whole number" : "a number", least, most,
                                shown(value)));
    }
}

void PlanFields::take(const std::string& key, bool& value) const {
    if (has(key) && !json_[key].is_boolean()) {
        refuse(key, "needs true or false, not " + shown(json_[key]));
    }
    value = json_.value(key, value);
}

void PlanFields::take(const std::string& key, std::string& value) const {
    if (has(key) && !json_[key].is_string()) {
        refuse(key, "needs a string, not " + shown(json_[key]));
    }
    value = json_.value(key, value);
}

void PlanFields::take(const std::string& key, std::vector<std::string>& values) const {
    if (!has(key)) {
        return;
    }
    values.clear();
    for (const Json& element : elements(key)) {
        if (!element.is_string()) {
            refuse(key, "needs a list of strings, which cannot hold " + shown(element));
        }
        values.push_back(element);
    }
}

void PlanFields::take(const std::string& key, std::vector<Properties>& values) const {
    for (const Json& element : has(key) ? elements(key) : Json::array()) {
        if (!element.is_object() || !std::all_of(element.begin(), element.end(), std::mem_fn(&Json::is_string))) {
            refuse(key, R"(needs a list of objects of strings, such as {"op": "decode"})");
        }
        values.push_back(fromJson<Properties>(element));
    }
}

void PlanFields::take(const std::string& key, std::vector<Weight>& values) const {
    try {
        values = has(key) ? fromJson<std::vector<Weight>>(elements(key)) : values;
    } catch (const InputError& error) {
        refuse(key, fmt::format(R"(needs objects such as {{"file": "a.json", "op": "decode", "times": 3}}; {})",
                                error.what()));
    }
}

std::vector<std::string> PlanFields::choices(const std::string& key, std::span<const char* const> allowed) const {
    std::vector<std::string> values;
    take(key, values);
    for (const std::string& value : values) {
        if (std::ranges::count(allowed, value) == 0) {
            refuse(key, fmt::format("cannot be '{}'; choose from {}", excerpt(value), fmt::join(allowed, ", ")));
        }
    }
    refuseRepeats(key);
    return values;
}

std::filesystem::path PlanFields::resolve(const std::string& key, const std::string& path) const {
    if (path.empty() || path.find('\0') != std::string::npos) {
        refuse(key, "needs a path");
    }
    if (path.starts_with(samplePrefix)) {
        return path;
    }
    // With a folder before it, no name is taken for standard input.
    return (file_.has_parent_path() && !isStandardInput(file_) ? file_.parent_path() : ".") / path;
}

}  // namespace jsongauge
