#pragma once

#include "core/codecs/note.h"

// [decode]
#include <simdjson.h>

namespace jsongauge::codecs::with_simdjson {

/// Reuse the parser, which holds the result. SIMDJSON_PADDING readable bytes follow `text`. An error throws.
inline simdjson::dom::element parse(simdjson::dom::parser& parser, std::string_view text) {
    return parser.parse(text.data(), text.size(), /*realloc_if_needed=*/false);
}

// [typed decode]
inline Note noteFrom(simdjson::dom::element object) {
    Note note;
    for (const auto [name, value] : simdjson::dom::object(object)) {
        if (value.is_null()) {
            continue;
        }
        if (name == "id") {
            note.id = value.get_int64();
        } else if (name == "title") {
            note.title = value.get_string().value();
        } else if (name == "body") {
            note.body = value.get_string().value();
        } else if (name == "tags") {
            note.tags.clear();
            for (const simdjson::dom::element tag : simdjson::dom::array(value)) {
                note.tags.emplace_back(tag.get_string().value());
            }
        } else if (name == "done") {
            note.done = value.get_bool();
        } else if (name == "created_at") {
            note.createdAt = Timestamp::parse(value.get_string());
        }
    }
    return note;
}

// [decode]
}  // namespace jsongauge::codecs::with_simdjson

// [generic encode]
#include <simdjson.h>

namespace jsongauge::codecs::with_simdjson {

inline std::string write(simdjson::dom::element value) {
    return simdjson::minify(value);
}

}  // namespace jsongauge::codecs::with_simdjson
