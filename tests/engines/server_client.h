#pragma once

#include <boost/json/value.hpp>

#include <functional>

#include "tests/engines/engine_client.h"
#include "tests/engines/http_client.h"

namespace jsongauge::test {

struct Serving {
    std::string op = "encode";
    std::string model = "typed";
    /// The built-in notes when empty.
    std::string corpus;
    int threads = 1;
    std::int64_t maxBodyBytes = 1'000'000;
};

/// A test of a shipped engine's server.
class ServerTest : public EngineTest {
protected:
    /// Skips an engine that does not serve.
    void SetUp() override;

    boost::json::object serveRequest(const Serving& serving, const std::string& io) const;
    /// Runs `check` on a new server for each `io` in which the engine offers the cell.
    void forEachServer(const Serving& serving, const std::function<void(HttpClient&)>& check);

    /// Of the server that `check` is given.
    int port = 0;
    bool streams = false;
};

/// The 100 notes that the application serves.
const std::string& sampleNotes();
/// Reads the text with its numbers as doubles, so that values compare alike however a codec spells them.
boost::json::value valueOf(std::string_view text);

}  // namespace jsongauge::test
