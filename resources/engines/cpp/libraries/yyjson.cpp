#include <fmt/core.h>

#include "resources/engines/cpp/cell_code.h"
#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/libraries/yyjson_calls.h"

namespace jsongauge::codecs {
namespace {

namespace calls = with_yyjson;

constexpr const char* callsSource =
#include "libraries/yyjson_calls.h.inc"
    ;

void visitValue(yyjson_val* value, ValueVisitor& visitor) {
    if (yyjson_is_obj(value)) {
        visitor.beginObject();
        yyjson_obj_iter entries = yyjson_obj_iter_with(value);
        while (yyjson_val* key = yyjson_obj_iter_next(&entries)) {
            visitor.key({yyjson_get_str(key), yyjson_get_len(key)});
            visitValue(yyjson_obj_iter_get_val(key), visitor);
        }
        visitor.endObject();
    } else if (yyjson_is_arr(value)) {
        visitor.beginArray();
        yyjson_arr_iter elements = yyjson_arr_iter_with(value);
        while (yyjson_val* element = yyjson_arr_iter_next(&elements)) {
            visitValue(element, visitor);
        }
        visitor.endArray();
    } else if (yyjson_is_str(value)) {
        visitor.string({yyjson_get_str(value), yyjson_get_len(value)});
    } else if (yyjson_is_real(value)) {
        visitor.real(yyjson_get_real(value));
    } else if (yyjson_is_sint(value)) {
        visitor.integer(yyjson_get_sint(value));
    } else if (yyjson_is_uint(value)) {
        visitor.unsignedInteger(yyjson_get_uint(value));
    } else if (yyjson_is_bool(value)) {
        visitor.boolean(yyjson_get_bool(value));
    } else {
        visitor.null();
    }
}

class Yyjson final : public Codec {
public:
    CodecDescription describe() const override {
        const std::uint32_t version = yyjson_version();
        return {.library = "yyjson",
                .version = fmt::format("{}.{}.{}", version >> 16, (version >> 8) & 255, version & 255),
                .sharedLibrary = "libyyjson.",
                .settings = "default flags; not in situ; malloc, with a new document and a new text for each call",
                .decodeCode = codeOfCell(callsSource, {"decode", "generic"}),
                .encodeCode = codeOfCell(callsSource, {"encode", "generic"})};
    }

    void decode(const Documents& documents) override {
        values_.clear();
        for (const std::string_view text : documents) {
            values_.push_back(calls::parse(text));
        }
    }

    void walk(ValueVisitor& visitor) override {
        for (const auto& value : values_) {
            visitValue(yyjson_doc_get_root(value.get()), visitor);
        }
    }

    void encode() override {
        texts_.clear();
        for (const auto& value : values_) {
            texts_.push_back(calls::write(value.get()));
        }
    }

    std::string output() const override {
        std::string lines;
        for (const calls::Text& text : texts_) {
            lines.append(text.view()).push_back('\n');
        }
        return lines;
    }

private:
    std::vector<calls::Owned<yyjson_doc>> values_;
    std::vector<calls::Text> texts_;
};

const CodecRegistration<Yyjson> registration("yyjson");

}  // namespace
}  // namespace jsongauge::codecs
