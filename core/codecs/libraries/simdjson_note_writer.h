#pragma once

#include "core/codecs/note.h"

// [typed encode]
#include <simdjson.h>

namespace jsongauge::codecs::with_simdjson {

/// The formatter behind simdjson::minify. It is not public API, but before version 4 simdjson has no other writer.
using Formatter = simdjson::internal::mini_formatter;

inline void emit(Formatter& out, const Note& note) {
    const auto nextKey = [&](std::string_view name) {
        out.comma();
        out.key(name);
    };
    out.start_object();
    out.key("id");
    out.number(note.id);
    nextKey("title");
    out.string(note.title);
    nextKey("body");
    out.string(note.body);
    nextKey("tags");
    out.start_array();
    for (const std::string& tag : note.tags) {
        if (&tag != note.tags.data()) {
            out.comma();
        }
        out.string(tag);
    }
    out.end_array();
    nextKey("done");
    note.done ? out.true_atom() : out.false_atom();
    nextKey("created_at");
    Timestamp::Buffer time;
    out.string(note.createdAt.format(time));
    out.end_object();
}

inline void emit(Formatter& out, const std::vector<Note>& notes) {
    out.start_array();
    for (const Note& note : notes) {
        if (&note != notes.data()) {
            out.comma();
        }
        emit(out, note);
    }
    out.end_array();
}

/// Reuse the formatter, which holds the result.
template <typename Notes>
std::string_view write(Formatter& out, const Notes& notes) {
    out.clear();
    emit(out, notes);
    return out.str();
}

}  // namespace jsongauge::codecs::with_simdjson
