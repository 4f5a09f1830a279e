#include "tests/engines/server_client.h"

#include <boost/json/parse.hpp>

#include "core/input/samples.h"

namespace jsongauge::test {
namespace {

namespace json = boost::json;

void makeNumbersDoubles(json::value& value) {
    if (value.is_number()) {
        value = value.to_number<double>();
    } else if (json::array* array = value.if_array()) {
        std::ranges::for_each(*array, makeNumbersDoubles);
    } else if (json::object* object = value.if_object()) {
        for (auto& member : *object) {
            makeNumbersDoubles(member.value());
        }
    }
}

}  // namespace

void ServerTest::SetUp() {
    EngineTest::SetUp();
    if (!IsSkipped() && GetParam() == "yyjson") {
        ASSERT_FALSE(require({{"type", "hello"}}).contains("server"));
        GTEST_SKIP() << "it does not serve";
    }
}

json::object ServerTest::serveRequest(const Serving& serving, const std::string& io) const {
    json::object request = prepareRequest(serving.op, {serving.corpus.empty() ? sampleNotes() : serving.corpus});
    request["type"] = "serve";
    request["model"] = serving.model;
    request["io"] = io;
    request["threads"] = serving.threads;
    request["max_body_bytes"] = serving.maxBodyBytes;
    return request;
}

void ServerTest::forEachServer(const Serving& serving, const std::function<void(HttpClient&)>& check) {
    const json::object hello = require({{"type", "hello"}});
    for (const json::value& cell : hello.at("server").at("cells").as_array()) {
        if (textOf(cell.at("op")) == serving.op && textOf(cell.at("model")) == serving.model) {
            const std::string io = textOf(cell.at("io"));
            SCOPED_TRACE(io);
            streams = io == "stream";
            port = static_cast<int>(require(serveRequest(serving, io)).at("port").as_int64());
            HttpClient client(port);
            check(client);
            restart();
        }
    }
}

const std::string& sampleNotes() {
    static const std::string text = generateSample("notes", builtInSample("notes").defaultBytes);
    return text;
}

json::value valueOf(std::string_view text) {
    json::value value = json::parse(text);
    makeNumbersDoubles(value);
    return value;
}

}  // namespace jsongauge::test
