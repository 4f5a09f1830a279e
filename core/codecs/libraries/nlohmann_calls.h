#pragma once

#include "core/codecs/note.h"

// [all]
#include <nlohmann/json.hpp>

#include <istream>
#include <ostream>

namespace jsongauge::codecs {

// [typed decode]
/// A note is read as `parse(body).get<Note>()`. An error throws.
inline void from_json(const nlohmann::json& object, Note& note) {
    for (const auto& [name, value] : object.get_ref<const nlohmann::json::object_t&>()) {
        if (value.is_null()) {
            continue;
        }
        if (name == "id") {
            // get_to would also take 1.5, and wrap 2^63 around.
            if (!value.is_number_integer() || (value.is_number_unsigned() && value.get<std::int64_t>() < 0)) {
                throw std::invalid_argument("id must be a 64-bit integer");
            }
            value.get_to(note.id);
        } else if (name == "title") {
            value.get_to(note.title);
        } else if (name == "body") {
            value.get_to(note.body);
        } else if (name == "tags") {
            value.get_to(note.tags);
        } else if (name == "done") {
            value.get_to(note.done);
        } else if (name == "created_at") {
            note.createdAt = Timestamp::parse(value.get_ref<const std::string&>());
        }
    }
}

// [typed encode]
/// With this, a note or a vector of notes converts to the value that `dump` takes.
inline void to_json(nlohmann::json& object, const Note& note) {
    Timestamp::Buffer time;
    object["id"] = note.id;
    object["title"] = note.title;
    object["body"] = note.body;
    object["tags"] = note.tags;
    object["done"] = note.done;
    object["created_at"] = note.createdAt.format(time);
}

// [all]
namespace with_nlohmann {

// [decode buffer]
inline nlohmann::json parse(std::string_view text) {
    return nlohmann::json::parse(text);
}

// [decode stream]
/// Unlike `stream >> value`, this refuses trailing data.
inline nlohmann::json parse(std::streambuf& input) {
    std::istream stream(&input);
    return nlohmann::json::parse(stream);
}

// [encode buffer]
inline std::string dump(const nlohmann::json& value) {
    return value.dump();
}

// [encode stream]
inline void dump(const nlohmann::json& value, std::streambuf& output) {
    std::ostream stream(&output);
    stream << value;
}

// [all]
}  // namespace with_nlohmann
}  // namespace jsongauge::codecs
