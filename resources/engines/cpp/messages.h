#pragma once

#include <boost/json/object.hpp>

#include <functional>
#include <optional>
#include <string>

#include "core/model/corpus_info.h"
#include "resources/engines/cpp/protocol/value_visitor.h"

namespace jsongauge {

using Message = boost::json::object;

/// These throw Error when the field is missing or unfit.
std::string textField(const Message& request, const char* name);
std::int64_t countField(const Message& request, const char* name, std::int64_t least);

/// The fields that `prepare` and `serve` share.
struct CellRequest {
    explicit CellRequest(const Message& request);

    [[noreturn]] void refuse() const;

    std::string op;
    std::string model;
    std::string io;
    std::int64_t threads = 0;
};

/// The reply to `verify`, with its file of values.
Message reportValues(const Message& request, const std::function<void(ValueVisitor&)>& walk,
                     const std::optional<ValueCounts>& counts);

/// The host holds the file, so it is rewritten in place.
void overwrite(const std::string& path, std::string_view bytes);

}  // namespace jsongauge
