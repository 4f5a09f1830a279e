#pragma once

#include "resources/engines/cpp/libraries/boost_json_calls.h"

// [all]
#include <optional>
#include <vector>

namespace jsongauge::codecs::with_boost_json {

/// Content is the type of one document: boost::json::value, or one made of structs. Reuse an instance.
template <typename Content>
class Calls {
    static constexpr bool generic = std::is_same_v<Content, boost::json::value>;

    // [decode buffer]
public:
    Content decode(std::string_view text) {
        boost::json::monotonic_resource pool;
        return convert<Content>(parse(parser_, text, pool));
    }

private:
    boost::json::parser parser_{{}, parseOptions()};

    // [decode stream]
public:
    /// Generic values are valid until the next call.
    void read(std::streambuf& input, std::vector<Content>& documents) {
        boost::json::monotonic_resource& pool = pool_.emplace();
        streamParser_.reset(&pool);
        std::array<char, 4096> piece;
        while (const std::size_t size = input.sgetn(piece.data(), piece.size())) {
            // write_some stops short only where another document begins.
            std::size_t used = streamParser_.write_some(piece.data(), size);
            while (used < size) {
                documents.push_back(release());
                streamParser_.reset(&pool);
                used += streamParser_.write_some(piece.data() + used, size - used);
            }
        }
        streamParser_.finish();
        documents.push_back(release());
        if constexpr (!generic) {
            pool_.reset();
        }
    }

private:
    Content release() {
        if constexpr (generic) {
            return streamParser_.release();
            // [typed decode stream]
        } else {
            return convert<Content>(streamParser_.release());
            // [decode stream]
        }
    }

    std::optional<boost::json::monotonic_resource> pool_;
    boost::json::stream_parser streamParser_{{}, parseOptions()};

    // [encode buffer]
public:
    std::string_view encode(const Content& content) {
        boost::json::monotonic_resource pool;
        return serialize(serializer_, boost::json::value_from(content, &pool), buffer_);
    }

private:
    std::string buffer_;

    // [encode stream]
public:
    void write(const std::vector<Content>& documents, std::streambuf& output) {
        for (const Content& content : documents) {
            if constexpr (generic) {
                serialize(serializer_, content, output);
            } else {
                boost::json::monotonic_resource pool;
                serialize(serializer_, boost::json::value_from(content, &pool), output);
            }
            output.sputc('\n');
        }
    }

private:
    // [encode]
    boost::json::serializer serializer_;
    // [all]
};

}  // namespace jsongauge::codecs::with_boost_json
