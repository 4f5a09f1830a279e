#include "core/analysis/profile/write.h"

#define ZLIB_CONST
#include <protozero/pbf_writer.hpp>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <memory>

#include "core/analysis/profile/function_table.h"
#include "core/analysis/profile/pprof_fields.h"
#include "core/model/ascii.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

using namespace pprof;
using protozero::pbf_writer;

std::string gzip(std::string_view bytes) {
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    constexpr int gzipHeader = 16;
    constexpr int usualMemoryLevel = 8;
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + gzipHeader, usualMemoryLevel, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> cleanup(&stream, &deflateEnd);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    if (stream.avail_in != bytes.size() || deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        throw Error("the profile is too large to compress");
    }
    packed.resize(stream.total_out);
    return packed;
}

/// Each function gets one location, with the same id. Ids count from 1.
void addFunctions(pbf_writer& message, const Profile& profile, FunctionTable& strings) {
    {
        // Without this, pprof would look for a binary to take the names from.
        pbf_writer mapping(message, Mappings);
        mapping.add_uint64(MappingId, 1);
        mapping.add_bool(HasFunctions, true);
    }
    for (std::uint64_t id = 1; id <= profile.functions.size(); ++id) {
        {
            pbf_writer function(message, Functions);
            function.add_uint64(FunctionId, id);
            function.add_int64(FunctionName, strings.indexOf(profile.functions[id - 1]));
        }
        pbf_writer location(message, Locations);
        location.add_uint64(LocationId, id);
        location.add_uint64(LocationMappingId, 1);
        pbf_writer(location, Lines).add_uint64(LineFunctionId, id);
    }
}

void addSamples(pbf_writer& message, const Profile& profile) {
    std::vector<std::uint64_t> ids;
    for (const Stack& stack : profile.stacks) {
        ids.resize(stack.frames.size());
        std::ranges::transform(stack.frames, ids.begin(), [](std::uint64_t frame) { return frame + 1; });
        const std::array<std::int64_t, 2> values{stack.samples,
                                                 std::llround(static_cast<double>(stack.samples) * profile.periodNs)};
        pbf_writer sample(message, Samples);
        sample.add_packed_uint64(LocationIds, ids.begin(), ids.end());
        sample.add_packed_int64(Values, values.begin(), values.end());
    }
}

}  // namespace

std::string writePprof(const Profile& profile) {
    const std::string comment = std::string(operationsComment) + std::to_string(profile.operations);
    std::vector<std::string> table;
    FunctionTable strings(table);
    strings.indexOf("");

    std::string bytes;
    pbf_writer message(bytes);
    const auto addValueType = [&](ProfileField field, std::string_view type, std::string_view unit) {
        pbf_writer valueType(message, field);
        valueType.add_int64(Type, strings.indexOf(type));
        valueType.add_int64(Unit, strings.indexOf(unit));
    };
    addValueType(SampleTypes, "samples", "count");
    addValueType(SampleTypes, "cpu", "nanoseconds");
    addValueType(PeriodType, "cpu", "nanoseconds");
    message.add_int64(Period, std::llround(profile.periodNs));
    if (profile.operations > 0) {
        message.add_int64(Comments, strings.indexOf(comment));
    }
    addSamples(message, profile);
    addFunctions(message, profile, strings);
    for (const std::string& text : table) {
        message.add_string(Strings, text);
    }
    return gzip(bytes);
}

std::string writeFolded(const Profile& profile) {
    std::vector<std::string> names = profile.functions;
    for (std::string& name : names) {
        std::ranges::replace(name, ';', ',');
        std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' '; }, ' ');
    }
    std::map<std::string, std::int64_t> samplesByLine;
    for (const Stack& stack : profile.stacks) {
        std::string line = stack.frames.empty() ? "[unknown]" : "";
        for (std::size_t frame = stack.frames.size(); frame-- > 0;) {
            line.append(names[stack.frames[frame]]).append(frame > 0 ? ";" : "");
        }
        samplesByLine[std::move(line)] += stack.samples;
    }
    std::string text;
    for (const auto& [line, samples] : samplesByLine) {
        text.append(line).append(" ").append(std::to_string(samples)).append("\n");
    }
    return text;
}

ProfileWriter profileWriterFor(std::string fileName) {
    std::ranges::transform(fileName, fileName.begin(), ascii::toLower);
    if (fileName.ends_with(".pprof") || fileName.ends_with(".pb.gz")) {
        return writePprof;
    }
    return fileName.ends_with(".folded") ? writeFolded : nullptr;
}

}  // namespace jsongauge
