#pragma once

// [all]
#include <yyjson.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string_view>

namespace jsongauge::codecs::with_yyjson {

struct Free {
    void operator()(yyjson_doc* document) const { yyjson_doc_free(document); }
    void operator()(yyjson_mut_doc* document) const { yyjson_mut_doc_free(document); }
    void operator()(char* text) const { std::free(text); }
};

template <typename Type>
using Owned = std::unique_ptr<Type, Free>;

// [decode]
/// An error throws.
inline Owned<yyjson_doc> parse(std::string_view text) {
    yyjson_read_err error;
    // Without YYJSON_READ_INSITU, it does not write to the text.
    Owned<yyjson_doc> document(yyjson_read_opts(const_cast<char*>(text.data()), text.size(), 0, nullptr, &error));
    if (!document) {
        throw std::invalid_argument(error.msg);
    }
    return document;
}

// [encode]
struct Text {
    Owned<char> bytes;
    std::size_t size = 0;

    std::string_view view() const { return {bytes.get(), size}; }
};

// [generic encode]
inline Text write(const yyjson_doc* document) {
    Text text;
    yyjson_write_err error;
    text.bytes.reset(yyjson_write_opts(document, 0, nullptr, &text.size, &error));
    if (!text.bytes) {
        throw std::invalid_argument(error.msg);
    }
    return text;
}

// [typed encode]
inline Text write(const yyjson_mut_val* value) {
    Text text;
    yyjson_write_err error;
    text.bytes.reset(yyjson_mut_val_write_opts(value, 0, nullptr, &text.size, &error));
    if (!text.bytes) {
        throw std::invalid_argument(error.msg);
    }
    return text;
}

// [all]
}  // namespace jsongauge::codecs::with_yyjson
