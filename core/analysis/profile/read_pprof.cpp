#include <fmt/core.h>
#include <protozero/pbf_reader.hpp>

#include <charconv>
#include <cmath>
#include <optional>

#include "core/analysis/profile/function_table.h"
#include "core/analysis/profile/pprof_fields.h"
#include "core/analysis/profile/read.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

using namespace pprof;
using protozero::pbf_reader;
using protozero::pbf_wire_type;
using Numbers = std::vector<std::uint64_t>;

[[noreturn]] void refuse(std::string_view cause) {
    throw InputError(fmt::format("not a pprof CPU profile: {}", cause));
}

// protozero only asserts a field's wire type, so these check it.

std::string_view takeBytes(pbf_reader& message) {
    if (message.wire_type() != pbf_wire_type::length_delimited) {
        refuse("a field has the wrong type");
    }
    const protozero::data_view view = message.get_view();
    return {view.data(), view.size()};
}

std::uint64_t takeNumber(pbf_reader& message) {
    if (message.wire_type() != pbf_wire_type::varint) {
        refuse("a field has the wrong type");
    }
    return message.get_uint64();
}

/// All the values of one integer field, packed or not.
Numbers numbersIn(std::string_view bytes, protozero::pbf_tag_type field) {
    Numbers numbers;
    for (pbf_reader message(bytes.data(), bytes.size()); message.next(field);) {
        if (message.wire_type() == pbf_wire_type::length_delimited) {
            for (const std::uint64_t number : message.get_packed_uint64()) {
                numbers.push_back(number);
            }
        } else {
            numbers.push_back(takeNumber(message));
        }
    }
    return numbers;
}

/// An absent field is zero.
std::uint64_t numberIn(std::string_view bytes, protozero::pbf_tag_type field) {
    const Numbers numbers = numbersIn(bytes, field);
    return numbers.empty() ? 0 : numbers.back();
}

/// All the values of one string or message field.
std::vector<std::string_view> partsIn(std::string_view bytes, protozero::pbf_tag_type field) {
    std::vector<std::string_view> parts;
    for (pbf_reader message(bytes.data(), bytes.size()); message.next(field);) {
        parts.push_back(takeBytes(message));
    }
    return parts;
}

class PprofReader {
public:
    explicit PprofReader(std::string_view bytes) : bytes_(bytes), strings_(partsIn(bytes, Strings)) {}

    Profile read() && {
        findColumns();
        readLocations();
        readOperations();
        double totalNs = 0;
        double totalSamples = 0;
        for (const std::string_view sample : partsIn(bytes_, Samples)) {
            const Numbers values = numbersIn(sample, Values);
            if (values.size() != columnCount_) {
                refuse("a sample does not match the sample types");
            }
            const auto ns = static_cast<double>(static_cast<std::int64_t>(values[timeColumn_]));
            const std::int64_t count =
                countColumn_ ? static_cast<std::int64_t>(values[*countColumn_]) : std::llround(ns / profile_.periodNs);
            if (count < 0) {
                refuse("a sample is negative, as in the difference of two profiles");
            }
            if (count > 0) {
                profile_.stacks.push_back({.frames = framesOf(sample), .samples = count});
                totalNs += ns;
                totalSamples += static_cast<double>(count);
            }
        }
        if (profile_.periodNs == 0 && totalSamples > 0) {
            profile_.periodNs = totalNs / totalSamples;
        }
        return std::move(profile_);
    }

private:
    std::string_view stringAt(std::uint64_t index) const {
        if (index >= strings_.size()) {
            refuse("a name lies outside the string table");
        }
        return strings_[index];
    }

    std::string_view unitOf(std::string_view valueType) const { return stringAt(numberIn(valueType, Unit)); }

    /// Wall-clock profilers, such as fgprof and Node's, count nanoseconds too, but also those spent waiting.
    void requireCpuTime(std::string_view valueType) const {
        const std::string name = ascii::lowered(stringAt(numberIn(valueType, Type)));
        if (name.starts_with("wall") || name == "time") {
            refuse(fmt::format("its samples are wall-clock time (\"{}\"), which includes waiting", excerpt(name)));
        }
        const bool isCpu = name.find("cpu") != std::string::npos && !name.starts_with("off");
        if (!name.empty() && !isCpu && name != "itimer") {
            refuse(fmt::format("its samples are \"{}\", not CPU time", excerpt(name)));
        }
    }

    void findColumns() {
        std::optional<std::size_t> timeColumn;
        for (const std::string_view type : partsIn(bytes_, SampleTypes)) {
            if (unitOf(type) == "count") {
                countColumn_ = countColumn_.value_or(columnCount_);
            } else if (unitOf(type) == "nanoseconds") {
                requireCpuTime(type);
                timeColumn = columnCount_;
            }
            ++columnCount_;
        }
        const auto periodTypes = partsIn(bytes_, PeriodType);
        if (!timeColumn || (!periodTypes.empty() && unitOf(periodTypes.back()) != "nanoseconds")) {
            refuse("its samples are not CPU time");
        }
        for (const std::string_view type : periodTypes) {
            requireCpuTime(type);
        }
        timeColumn_ = *timeColumn;
        profile_.periodNs = static_cast<double>(numberIn(bytes_, Period));
        if (!countColumn_ && profile_.periodNs == 0) {
            refuse("it has neither sample counts nor a period");
        }
    }

    void readOperations() {
        for (const std::uint64_t index : numbersIn(bytes_, Comments)) {
            if (const std::string_view comment = stringAt(index); comment.starts_with(operationsComment)) {
                std::from_chars(comment.begin() + operationsComment.size(), comment.end(), profile_.operations);
                profile_.operations = std::max<std::int64_t>(profile_.operations, 0);
            }
        }
    }

    void readLocations() {
        std::unordered_map<std::uint64_t, std::string_view> namesById;
        for (const std::string_view function : partsIn(bytes_, Functions)) {
            namesById[numberIn(function, FunctionId)] = stringAt(numberIn(function, FunctionName));
        }
        FunctionTable functions(profile_.functions);
        for (const std::string_view location : partsIn(bytes_, Locations)) {
            std::vector<std::uint32_t> frames;
            for (const std::string_view line : partsIn(location, Lines)) {
                const auto name = namesById.find(numberIn(line, LineFunctionId));
                if (name != namesById.end() && !name->second.empty()) {
                    frames.push_back(functions.indexOf(name->second));
                }
            }
            if (frames.empty()) {
                frames.push_back(functions.indexOf("[unknown]"));
            }
            framesByLocation_[numberIn(location, LocationId)] = std::move(frames);
        }
    }

    /// Locations, and the inlined lines within each, already run innermost first.
    std::vector<std::uint32_t> framesOf(std::string_view sample) const {
        std::vector<std::uint32_t> frames;
        for (const std::uint64_t id : numbersIn(sample, LocationIds)) {
            const auto location = framesByLocation_.find(id);
            if (location == framesByLocation_.end()) {
                refuse(fmt::format("a sample names location {}, which is missing", id));
            }
            frames.insert(frames.end(), location->second.begin(), location->second.end());
        }
        return frames;
    }

    std::string_view bytes_;
    std::vector<std::string_view> strings_;
    std::size_t columnCount_ = 0;
    std::size_t timeColumn_ = 0;
    std::optional<std::size_t> countColumn_;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> framesByLocation_;
    Profile profile_;
};

}  // namespace

Profile readPprof(std::string_view bytes) {
    try {
        return PprofReader(bytes).read();
    } catch (const protozero::exception&) {
        refuse("its protocol buffer is damaged or cut short");
    }
}

}  // namespace jsongauge
