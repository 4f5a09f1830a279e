#include "resources/engines/cpp/messages.h"

#include <boost/json/value.hpp>
#include <fcntl.h>
#include <fmt/core.h>

#include "core/model/error.h"
#include "core/system/descriptor.h"
#include "core/system/files.h"

namespace jsongauge {

std::string textField(const Message& request, const char* name) {
    const boost::json::value* field = request.if_contains(name);
    if (field == nullptr || !field->is_string()) {
        throw Error(fmt::format("the request needs a string \"{}\"", name));
    }
    return std::string(field->get_string());
}

std::int64_t countField(const Message& request, const char* name, std::int64_t least) {
    const boost::json::value* field = request.if_contains(name);
    if (field == nullptr || !field->is_int64() || field->get_int64() < least) {
        throw Error(fmt::format("the request needs an integer \"{}\" of at least {}", name, least));
    }
    return field->get_int64();
}

CellRequest::CellRequest(const Message& request)
    : op(textField(request, "op")),
      model(textField(request, "model")),
      io(textField(request, "io")),
      threads(countField(request, "threads", 1)) {}

void CellRequest::refuse() const {
    throw Error(fmt::format("unsupported cell: op {}, model {}, io {}, threads {}", op, model, io, threads));
}

Message reportValues(const Message& request, const std::function<void(ValueVisitor&)>& walk,
                     const std::optional<ValueCounts>& counts) {
    Message reply;
    if (counts) {
        reply["counts"] =
            Message{{"objects", counts->objects}, {"arrays", counts->arrays},     {"strings", counts->strings},
                    {"numbers", counts->numbers}, {"booleans", counts->booleans}, {"nulls", counts->nulls}};
    }
    const bool wantsValues = request.contains("values");
    ValueVisitor visitor(wantsValues ? ValueVisitor::Keep::DigestAndText : ValueVisitor::Keep::Digest);
    walk(visitor);
    reply["digest"] = visitor.digest();
    if (wantsValues) {
        overwrite(textField(request, "values"), visitor.text());
    }
    return reply;
}

void overwrite(const std::string& path, std::string_view bytes) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    if (!file || !writeAll(file.get(), bytes)) {
        throw Error(fmt::format("{}: cannot write: {}", path, lastSystemError()));
    }
}

}  // namespace jsongauge
