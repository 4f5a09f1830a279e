#pragma once

#include "resources/engines/cpp/libraries/nlohmann_calls.h"

// [all]
#include <vector>

namespace jsongauge::codecs::with_nlohmann {

/// Content is the type of one document: nlohmann::json, or one made of structs.
template <typename Content>
class Calls {
    static constexpr bool generic = std::is_same_v<Content, nlohmann::json>;

public:
    // [decode buffer]
    Content decode(std::string_view text) { return convert<Content>(parse(text)); }

    // [decode stream]
    void read(std::streambuf& input, std::vector<Content>& documents) {
        std::istream stream(&input);
        do {
            nlohmann::json value;
            stream >> value;
            if constexpr (generic) {
                documents.push_back(std::move(value));
                // [typed decode stream]
            } else {
                documents.push_back(convert<Content>(value));
                // [decode stream]
            }
        } while ((stream >> std::ws).good());
    }

    // [encode stream]
    void write(const std::vector<Content>& documents, std::streambuf& output) {
        std::ostream stream(&output);
        for (const Content& content : documents) {
            if constexpr (generic) {
                stream << content << '\n';
                // [typed encode stream]
            } else {
                stream << toValue(content) << '\n';
                // [encode stream]
            }
        }
    }

    // [encode buffer]
    std::string_view encode(const Content& content) {
        text_.reset();
        return text_.emplace(dump(toValue(content)));
    }

private:
    std::optional<std::string> text_;
    // [all]
};

}  // namespace jsongauge::codecs::with_nlohmann
