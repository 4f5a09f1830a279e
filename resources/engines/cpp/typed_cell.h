#pragma once

// The user's compiler reads this too, for a shape. So it includes nothing from core/, and no other library.

#include <memory>
#include <span>
#include <streambuf>

#include "resources/engines/cpp/typed_walk.h"

namespace jsongauge {

// The parts of a codec that depend on Content, the type of one document: structs, or the library's generic value.
// They are made from a library's `Calls<Content>`, where an error throws:
//
//     Content decode(std::string_view text);
//     std::string_view encode(const Content&);                      // optional; valid until the next call
//     void read(std::streambuf&, std::vector<Content>& documents);  // optional, for streams: all documents
//     void write(const std::vector<Content>&, std::streambuf&);     // a newline after each

class BufferCell {
public:
    virtual ~BufferCell() = default;

    virtual void decode(std::span<const std::string_view> documents) = 0;
    virtual void walk(ValueSink& visitor) const = 0;
    virtual void encode() = 0;
    virtual std::string output() const = 0;
};

class StreamCell {
public:
    virtual ~StreamCell() = default;

    virtual void read(std::streambuf& input) = 0;
    virtual void walk(ValueSink& visitor) const = 0;
    virtual void write(std::streambuf& output) = 0;
};

/// `visitOwn` is as for `visitTyped`.
template <typename Calls, typename Content, auto visitOwn>
class BufferCellOf final : public BufferCell {
public:
    static constexpr bool encodes = requires { &Calls::encode; };

    static std::unique_ptr<BufferCell> make() { return std::make_unique<BufferCellOf>(); }

    void decode(std::span<const std::string_view> documents) override {
        values_.clear();
        for (const std::string_view text : documents) {
            values_.push_back(calls_.decode(text));
        }
    }

    void walk(ValueSink& visitor) const override {
        for (const Content& value : values_) {
            visitTyped<visitOwn>(value, visitor);
        }
    }

    void encode() override {
        if constexpr (encodes) {
            earlier_.clear();
            last_.reset();
            for (const Content& value : values_) {
                if (last_) {
                    earlier_.append(*last_).push_back('\n');
                }
                last_ = calls_.encode(value);
            }
        }
    }

    std::string output() const override { return last_ ? earlier_ + std::string(*last_) + '\n' : ""; }

private:
    Calls calls_;
    std::vector<Content> values_;
    /// The last text stays in the library's buffer, so a single document is never copied.
    std::string earlier_;
    std::optional<std::string_view> last_;
};

template <typename Calls, typename Content, auto visitOwn>
class StreamCellOf final : public StreamCell {
public:
    static std::unique_ptr<StreamCell> make() { return std::make_unique<StreamCellOf>(); }

    void read(std::streambuf& input) override {
        values_.clear();
        calls_.read(input, values_);
    }

    void walk(ValueSink& visitor) const override {
        for (const Content& value : values_) {
            visitTyped<visitOwn>(value, visitor);
        }
    }

    void write(std::streambuf& output) override { calls_.write(values_, output); }

private:
    /// It may own the values' memory.
    Calls calls_;
    std::vector<Content> values_;
};

/// One library's cells for one Content. A factory is null where there is no such cell.
struct CellFactories {
    std::unique_ptr<BufferCell> (*makeBuffer)() = nullptr;
    std::unique_ptr<StreamCell> (*makeStream)() = nullptr;
    bool encodes = true;
};

template <template <typename> typename Calls, typename Content, auto visitOwn = nullptr>
constexpr CellFactories typedCells() {
    using Buffer = BufferCellOf<Calls<Content>, Content, visitOwn>;
    CellFactories cells{.makeBuffer = Buffer::make, .encodes = Buffer::encodes};
    if constexpr (requires { &Calls<Content>::read; }) {
        cells.makeStream = StreamCellOf<Calls<Content>, Content, visitOwn>::make;
    }
    return cells;
}

}  // namespace jsongauge
