#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/engines/server_client.h"

namespace jsongauge::test {
namespace {

namespace json = boost::json;

constexpr std::string_view fullNote =
    R"({"id":7,"title":"a \"b\" <c>","body":"café 東京\n\ud83c\udf19","tags":["x","y"],"done":true,)"
    R"("created_at":"2024-02-29T23:59:58.25-03:30"})";

std::string nested(std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
}

class Routes : public ServerTest {};

TEST_P(Routes, ListCreateAndDeleteNotesOnOneConnection) {
    forEachServer({}, [](HttpClient& client) {
        json::value notes = valueOf(sampleNotes());
        HttpReply listed = client.request("GET", "/notes");
        EXPECT_EQ(listed.status, 200);
        EXPECT_EQ(listed.headers["Content-Type"], "application/json");
        EXPECT_EQ(valueOf(listed.body), notes);

        json::value note = valueOf(fullNote);
        const double id = notes.as_array().back().at("id").as_double() + 1;
        note.at("id") = id;
        const HttpReply created = client.request("POST", "/notes", fullNote);
        EXPECT_EQ(created.status, 201);
        EXPECT_EQ(valueOf(created.body), note);
        notes.as_array().push_back(note);
        EXPECT_EQ(valueOf(client.request("GET", "/notes?page=1").body), notes);

        for (const int index : {3, static_cast<int>(notes.as_array().size()) - 2}) {
            const std::string path = fmt::format("/notes/{:.0f}", notes.at(index).at("id").as_double());
            EXPECT_EQ(client.request("DELETE", path).status, 204);
            EXPECT_EQ(client.request("DELETE", path).status, 404);
            notes.as_array().erase(notes.as_array().begin() + index);
        }
        EXPECT_EQ(valueOf(client.request("GET", "/notes").body), notes);
        EXPECT_EQ(valueOf(client.postInChunks("/notes", fullNote, 7).body).at("id"), id + 1);
    });
}

TEST_P(Routes, ListByRisingIdAndListNothingAsAnArray) {
    forEachServer({.corpus = R"([{"id":9},{"id":2}])"}, [](HttpClient& client) {
        EXPECT_EQ(valueOf(client.request("GET", "/notes").body).at(0).at("id"), 2.0);
        client.request("DELETE", "/notes/2");
        client.request("DELETE", "/notes/9");
        EXPECT_EQ(valueOf(client.request("GET", "/notes").body), json::array());
    });
}

TEST_P(Routes, GiveMissingAndNullFieldsTheirZeroValues) {
    forEachServer({.op = "decode", .corpus = "[]"}, [](HttpClient& client) {
        const HttpReply reply = client.request("POST", "/notes", R"({"title":null,"tags":[],"more":{"a":[1]}} )");
        EXPECT_EQ(
            valueOf(reply.body),
            valueOf(R"({"id":1,"title":"","body":"","tags":[],"done":false,"created_at":"0001-01-01T00:00:00Z"})"));
    });
}

TEST_P(Routes, RefuseABadNoteAndStoreNothing) {
    const std::vector<std::string> bodies{"",
                                          "{",
                                          "[]",
                                          "7",
                                          R"({"title":"a"} x)",
                                          "{}{}",
                                          "{}}",
                                          R"({"title":"a",})",
                                          R"({"title":1})",
                                          R"({"body":[]})",
                                          R"({"tags":"a"})",
                                          R"({"tags":[1]})",
                                          R"({"done":0})",
                                          R"({"id":"1"})",
                                          R"({"id":1.5})",
                                          R"({"id":9223372036854775808})",
                                          R"({"created_at":5})",
                                          R"({"created_at":"yesterday"})",
                                          R"({"created_at":"2025-02-30T00:00:00Z"})",
                                          R"({"more":tru})",
                                          R"({"more":)" + std::string(400'000, '[') + "}",
                                          R"({"tags":)" + nested(200'000) + "}"};
    forEachServer({.op = "decode", .corpus = "[]"}, [&](HttpClient& client) {
        for (const std::string& body : bodies) {
            EXPECT_EQ(client.request("POST", "/notes", body).status, 400) << body.substr(0, 40);
        }
        EXPECT_EQ(valueOf(client.request("GET", "/notes").body), json::array());
        EXPECT_EQ(client.request("POST", "/notes", fullNote).status, 201);
    });
}

TEST_P(Routes, RefuseUnknownPathsAndMethods) {
    forEachServer({}, [](HttpClient& client) {
        EXPECT_EQ(client.request("GET", "/corpus").status, 404);
        EXPECT_EQ(client.request("POST", "/elsewhere", fullNote).status, 404);
        EXPECT_EQ(client.request("DELETE", "/notes/1x").status, 404);
        EXPECT_EQ(client.request("GET", "/notes/1").status, 405);
        HttpReply reply = client.request("PUT", "/notes");
        EXPECT_EQ(reply.status, 405);
        EXPECT_THAT(reply.headers["Allow"], testing::HasSubstr("POST"));
    });
    forEachServer({.op = "decode", .model = "generic"}, [](HttpClient& client) {
        EXPECT_EQ(client.request("GET", "/notes").status, 404);
        EXPECT_EQ(client.request("DELETE", "/corpus").status, 405);
    });
}

TEST_P(Routes, EncodeTheCorpus) {
    const std::string corpus = R"({"mixed":[1,-2.5,null,true,{},"é"],"notes":)" + sampleNotes() + "}";
    const json::value digest = run("decode", {corpus}).at("digest");
    forEachServer({.model = "generic", .corpus = corpus}, [&](HttpClient& client) {
        for (int request = 0; request < 2; ++request) {
            const HttpReply reply = client.request("GET", "/corpus");
            EXPECT_EQ(reply.status, 200);
            EXPECT_EQ(valueOf(reply.body), valueOf(corpus));
            EXPECT_EQ(reply.headers.contains("Content-Length"), !streams);
        }
        EXPECT_EQ(require({{"type", "verify"}, {"output", pathOf("output")}}).at("digest"), digest);
        EXPECT_EQ(valueOf(contentOf(pathOf("output"))), valueOf(corpus));
    });
}

TEST_P(Routes, VerifyTheLastPostedValueFromAnyThread) {
    const std::vector<std::string> documents{sampleNotes(), "7", nested(1000), R"("text")",
                                             "[1]" + std::string(9000, ' ')};
    std::vector<json::object> expected;
    expected.reserve(documents.size());
    for (const std::string& document : documents) {
        expected.push_back(run("decode", {document}));
    }
    forEachServer({.op = "decode", .model = "generic", .threads = 2}, [&](HttpClient& /*idle*/) {
        require({{"type", "verify"}, {"values", folder.write("values", "stale").string()}});
        EXPECT_EQ(contentOf(pathOf("values")), "");
        for (std::size_t index = 0; index < documents.size(); ++index) {
            EXPECT_EQ(HttpClient(port).request("POST", "/corpus", documents[index]).status, 204);
            EXPECT_EQ(require({{"type", "verify"}}), expected[index]) << index;
        }
        EXPECT_EQ(HttpClient(port).postInChunks("/corpus", sampleNotes(), 1000).status, 204);
        require({{"type", "verify"}, {"values", pathOf("values")}});
        EXPECT_EQ(valueOf(contentOf(pathOf("values"))), valueOf(sampleNotes()));
    });
}

TEST_P(Routes, SurviveBadAndDeepDocuments) {
    forEachServer({.op = "decode", .model = "generic"}, [&](HttpClient& client) {
        for (const std::string& body :
             std::vector<std::string>{"", "[1,", "[1]]", "1 2", "[[1]", "nul", "\"\xf0", std::string(900'000, '[')}) {
            EXPECT_EQ(client.request("POST", "/corpus", body).status, 400) << body.substr(0, 40);
        }
        if (GetParam() == "segmentio") {
            return;  // It has no limit, and its time grows with the square of the depth.
        }
        // nlohmann/json parses without recursion, and has no limit.
        const bool hasNoLimit = GetParam() == "nlohmann";
        EXPECT_EQ(client.request("POST", "/corpus", nested(400'000)).status, hasNoLimit ? 204 : 400);
        EXPECT_EQ(ask({{"type", "verify"}}).at("type"), hasNoLimit ? "error" : "verify");
        EXPECT_EQ(client.request("POST", "/corpus", "[1]").status, 204);
    });
}

INSTANTIATE_TEST_SUITE_P(Shipped, Routes, testing::ValuesIn(shippedEngines()), testNameOf);

}  // namespace
}  // namespace jsongauge::test
