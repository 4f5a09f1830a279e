#pragma once

#include <cstdint>
#include <string_view>

namespace jsongauge {

/// The events of a neutral walk. It is an interface so that a shape's shared object needs none of the worker's code.
class ValueSink {
public:
    virtual ~ValueSink() = default;

    virtual void null() = 0;
    virtual void boolean(bool value) = 0;
    virtual void integer(std::int64_t value) = 0;
    virtual void unsignedInteger(std::uint64_t value) = 0;
    virtual void real(double value) = 0;
    virtual void string(std::string_view value) = 0;
    virtual void beginArray() = 0;
    virtual void endArray() = 0;
    virtual void beginObject() = 0;
    virtual void key(std::string_view name) = 0;
    virtual void endObject() = 0;
};

}  // namespace jsongauge
