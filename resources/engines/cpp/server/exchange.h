#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace jsongauge::server {

enum class Status {
    Ok = 200,
    Created = 201,
    NoContent = 204,
    BadRequest = 400,
    NotFound = 404,
    MethodNotAllowed = 405,
    BodyTooLarge = 413,
    HeaderTooLarge = 431,
    InternalError = 500,
};

/// One request and its reply, without Beast's headers. While a call waits for the client, the thread serves others.
/// No call may be made inside a `catch` block: see Fiber.
class Exchange {
public:
    virtual std::string_view method() const = 0;
    /// Without the query.
    virtual std::string_view path() const = 0;
    virtual std::string_view query() const = 0;

    /// The next part of the body. Returns 0 at its end, and after a failure that `finishBody` will report.
    virtual std::size_t read(std::span<char> target) = 0;
    /// Skips what is left of the body. False when it was too large or broken, and the request has been refused.
    virtual bool finishBody() = 0;
    /// Room for a whole body, which the connection keeps between its requests.
    virtual std::vector<char>& bodyBuffer() = 0;

    /// A whole reply, in one write. `json` is not used once the call has begun to wait.
    virtual void reply(Status status, std::string_view json) = 0;
    /// One chunk of a reply. The first sends the status.
    virtual void replyPiece(Status status, std::string_view json, bool last) = 0;
    virtual void refuse(Status status, std::string_view reason) = 0;
    virtual void refuseMethod(std::string_view allowed) = 0;

protected:
    ~Exchange() = default;
};

/// What one serving thread answers.
class Routes {
public:
    virtual ~Routes() = default;
    virtual void answer(Exchange& exchange) = 0;
};

}  // namespace jsongauge::server
