#pragma once

#include "resources/engines/cpp/cell_code.h"
#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/memory_streams.h"
#include "resources/engines/cpp/record.h"
#include "resources/engines/cpp/typed_walk.h"

namespace jsongauge {

// These turn a library's `Calls<Content>` into codecs. Content is the type of one document: a vector of structs, or the
// library's generic value. An error throws.
//
//     Content decode(std::string_view text);
//     std::string_view encode(const Content&);                     // optional; valid until the next call
//     void read(std::streambuf&, std::vector<Content>& documents);  // for streams: all documents
//     void write(const std::vector<Content>&, std::streambuf&);     // a newline after each
//
// `Library` names those as `Calls`, and has `source()`, their text in the sections of `codeOfCell`. For generic streams
// it has `walk(value, visitor)`, and it may have a sentence `encodeNote`.

template <typename Library, typename Content>
class CellCodec : public Codec {
public:
    void walk(ValueVisitor& visitor) override {
        for (const Content& value : values_) {
            if constexpr (typed) {
                visitTyped(value, visitor);
            } else {
                Library::walk(value, visitor);
            }
        }
    }

protected:
    static constexpr bool typed = codecs::IsVector<Content>;

    static std::string codeOf(std::string_view op, std::string_view io) {
        return codeOfCell(Library::source(), {"timed", op, typed ? "typed" : "generic", io});
    }

    /// It may own the values' memory.
    Library::template Calls<Content> calls_;
    std::vector<Content> values_;
};

template <typename Library, typename Content>
class BufferCodec final : public CellCodec<Library, Content> {
public:
    CodecDescription describe() const override {
        CodecDescription about{.decodeCode = this->codeOf("decode", "buffer")};
        if constexpr (encodes) {
            about.encodeCode = this->codeOf("encode", "buffer");
        }
        if constexpr (requires { Library::encodeNote; }) {
            about.encodeNote = Library::encodeNote;
        }
        return about;
    }

    void decode(const Documents& documents) override {
        this->values_.clear();
        for (const std::string_view text : documents) {
            this->values_.push_back(this->calls_.decode(text));
        }
    }

    void encode() override {
        if constexpr (encodes) {
            earlier_.clear();
            last_.reset();
            for (const Content& value : this->values_) {
                if (last_) {
                    earlier_.append(*last_).push_back('\n');
                }
                last_ = this->calls_.encode(value);
            }
        }
    }

    std::string output() const override { return last_ ? earlier_ + std::string(*last_) + '\n' : ""; }

private:
    static constexpr bool encodes = requires { &Library::template Calls<Content>::encode; };

    /// The last text stays in the library's buffer, so a single document is never copied.
    std::string earlier_;
    std::optional<std::string_view> last_;
};

template <typename Library, typename Content>
class StreamCodec final : public CellCodec<Library, Content> {
public:
    CodecDescription describe() const override {
        return {.decodeCode = MemoryInput::comment() + this->codeOf("decode", "stream"),
                .encodeCode = MemoryOutput::comment() + this->codeOf("encode", "stream")};
    }

    void decode(const Documents& documents) override {
        this->values_.clear();
        this->calls_.read(input_.open(documents.wholeText()), this->values_);
    }

    void encode() override {
        this->calls_.write(this->values_, output_.open());
        output_.close();
    }

    std::string output() const override { return output_.text(); }
    StreamCalls streamCalls() const override { return {.reads = input_.reads(), .writes = output_.writes()}; }

private:
    MemoryInput input_;
    MemoryOutput output_;
};

/// Adds the typed cells of the engine `id`, for each built-in type.
template <typename Library>
struct TypedRegistration {
    explicit TypedRegistration(const char* id) {
        CodecRegistration<BufferCodec<Library, std::vector<codecs::Note>>>(id, {"typed", "buffer", "notes"});
        CodecRegistration<BufferCodec<Library, std::vector<codecs::Record>>>(id, {"typed", "buffer", "records"});
    }
};

/// Adds its stream cells, typed and with the generic `Value`.
template <typename Library, typename Value>
struct StreamRegistration {
    explicit StreamRegistration(const char* id) {
        CodecRegistration<StreamCodec<Library, Value>>(id, {"generic", "stream"});
        CodecRegistration<StreamCodec<Library, std::vector<codecs::Note>>>(id, {"typed", "stream", "notes"});
        CodecRegistration<StreamCodec<Library, std::vector<codecs::Record>>>(id, {"typed", "stream", "records"});
    }
};

}  // namespace jsongauge
