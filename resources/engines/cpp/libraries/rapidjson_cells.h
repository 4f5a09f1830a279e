#pragma once

#include "resources/engines/cpp/libraries/rapidjson_calls.h"

// [all]
#include <vector>

namespace jsongauge::codecs::with_rapidjson {

/// Content is the type of one document: rapidjson::Value, or one made of structs. Reuse an instance.
template <unsigned parseFlags, unsigned writeFlags, typename Content>
class Calls {
public:
    // [decode buffer]
    /// A NUL follows `text`.
    Content decode(std::string_view text) {
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
        return convert<Content>(parse<parseFlags>(reader_, text.data()));
    }

    // [decode stream]
    /// Generic values are valid until the next call.
    void read(std::streambuf& input, std::vector<Content>& documents) {
        constexpr unsigned flags = parseFlags | rapidjson::kParseStopWhenDoneFlag;
        InputStream stream{input};
        pool_.Clear();
        do {
            if constexpr (std::is_same_v<Content, rapidjson::Value>) {
                rapidjson::Document document = parseFrom<flags>(reader_, stream, &pool_);
                documents.emplace_back().Swap(document);
                // [typed decode stream]
            } else {
                documents.push_back(convert<Content>(parseFrom<flags>(reader_, stream)));
                // [decode stream]
            }
            rapidjson::SkipWhitespace(stream);
        } while (stream.Peek() != '\0');
    }

    // [encode buffer]
    std::string_view encode(const Content& content) { return with_rapidjson::write(writer_, content, buffer_); }

    // [encode stream]
    void write(const std::vector<Content>& documents, std::streambuf& output) {
        OutputStream stream{output};
        for (const Content& content : documents) {
            streamWriter_.Reset(stream);
            requireWritten(emit(streamWriter_, content));
            stream.Put('\n');
        }
    }

    // [all]
private:
    // [decode]
    rapidjson::Reader reader_;
    // [decode stream]
    rapidjson::MemoryPoolAllocator<> pool_;
    // [encode buffer]
    rapidjson::StringBuffer buffer_;
    Writer<writeFlags, rapidjson::StringBuffer> writer_;
    // [encode stream]
    Writer<writeFlags, OutputStream> streamWriter_;
    // [all]
};

}  // namespace jsongauge::codecs::with_rapidjson
