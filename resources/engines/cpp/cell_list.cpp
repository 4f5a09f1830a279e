#include "resources/engines/cpp/cell_list.h"

#include <boost/json/value.hpp>

#include "resources/engines/cpp/messages.h"

namespace jsongauge {
namespace {

namespace json = boost::json;

Message describeCell(std::string_view op, const CodecVariant& variant, const std::string& code) {
    return {{"op", op}, {"model", variant.model}, {"io", variant.io}, {"parallel", true}, {"code", code}};
}

json::array builtinTypes(const CodecVariants& variants, const std::string& io) {
    json::array types;
    for (const auto& [variant, makeCodec] : variants) {
        if (variant.io == io && !variant.builtin.empty()) {
            types.emplace_back(variant.builtin);
        }
    }
    return types;
}

}  // namespace

json::array describeCells(const CodecVariants& variants, const std::string& heading) {
    json::array cells;
    for (const auto& [variant, makeCodec] : variants) {
        // One entry stands for all of the built-in types.
        const json::array types = variant.builtin.empty() ? json::array() : builtinTypes(variants, variant.io);
        if (!types.empty() && types.front().as_string() != variant.builtin) {
            continue;
        }
        const CodecDescription about = makeCodec()->describe();
        for (const bool encodes : {false, true}) {
            const std::string& code = encodes ? about.encodeCode : about.decodeCode;
            if (code.empty()) {
                continue;
            }
            Message cell = describeCell(encodes ? "encode" : "decode", variant, heading + code);
            if (!types.empty()) {
                cell["types"] = types;
            }
            if (!about.caveat.empty()) {
                cell["caveat"] = about.caveat;
            }
            if (const std::string& note = encodes ? about.encodeNote : about.decodeNote; !note.empty()) {
                cell["note"] = note;
            }
            cells.push_back(std::move(cell));
        }
    }
    return cells;
}

}  // namespace jsongauge
