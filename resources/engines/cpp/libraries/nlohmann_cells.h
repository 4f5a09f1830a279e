#pragma once

#include "resources/engines/cpp/libraries/nlohmann_calls.h"

// [all]
#include <vector>

namespace jsongauge::codecs::with_nlohmann {

/// Content is the type of one document: nlohmann::json, or a vector of structs.
template <typename Content>
class Calls {
public:
    // [decode buffer]
    Content decode(std::string_view text) { return parse(text).get<Content>(); }

    // [decode stream]
    void read(std::streambuf& input, std::vector<Content>& documents) {
        std::istream stream(&input);
        do {
            nlohmann::json value;
            stream >> value;
            if constexpr (std::is_same_v<Content, nlohmann::json>) {
                documents.push_back(std::move(value));
            } else {
                documents.push_back(value.get<Content>());
            }
        } while ((stream >> std::ws).good());
    }

    // [encode stream]
    void write(const std::vector<Content>& documents, std::streambuf& output) {
        std::ostream stream(&output);
        for (const Content& content : documents) {
            const nlohmann::json& value = content;
            stream << value << '\n';
        }
    }

    // [encode buffer]
    std::string_view encode(const Content& content) {
        text_.reset();
        return text_.emplace(dump(content));
    }

private:
    std::optional<std::string> text_;
    // [all]
};

}  // namespace jsongauge::codecs::with_nlohmann
