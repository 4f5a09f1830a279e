#include <gmock/gmock.h>

#include "core/measure/generator/reply_parser.h"
#include "core/measure/generator/scenario.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;
using State = ReplyParser::State;

// parseTarget opens no socket and looks up no name, so nothing here can send anything.

TEST(Target, OnlyLoopbackPassesWithoutTheFlag) {
    for (const char* url : {"http://127.0.0.1:8080/a", "127.8.0.1:81", "LOCALHOST:8080", "http://[::1]:8080"}) {
        EXPECT_NO_THROW(parseTarget(url, false)) << url;
    }
    for (const char* url : {"http://192.0.2.1/", "http://service.invalid/", "http://localhost.invalid/",
                            "http://[2001:db8::1]/", "http://service.invalid/127.0.0.1"}) {
        EXPECT_THAT([&] { parseTarget(url, false); }, ThrowsMessage<InputError>(HasSubstr("--allow-remote"))) << url;
        EXPECT_NO_THROW(parseTarget(url, true)) << url;
    }
}

TEST(Target, RefusesWhatItCannotSendOrMayNotStore) {
    EXPECT_THROW(parseTarget("http://127.0.0.1.invalid/", false), InputError);
    for (const char* url : {"", "https://localhost/", "http://localhost:99999/", "http://localhost/a b", "http:///a"}) {
        EXPECT_THROW(parseTarget(url, true), InputError) << url;
    }
    for (const char* url : {"http://me:hunter2@localhost/", "http://me:hunter2@localhost/a b",
                            "http://me:hunter2/x@localhost/", "localhost/a b?token=hunter2"}) {
        EXPECT_THAT([&] { parseTarget(url, true); }, ThrowsMessage<InputError>(Not(HasSubstr("hunter2"))));
    }
}

TEST(Target, SendsTheQueryWholeAndShowsItMasked) {
    const Target target = parseTarget("http://[::1]:81/a%20b?n=5&API_Key=hunter2#part", false);
    EXPECT_EQ(parseTarget("localhost/a?next=http://localhost/", false).resource, "/a?next=http://localhost/");
    EXPECT_EQ(target.host, "::1");
    EXPECT_EQ(target.resource, "/a%20b?n=5&API_Key=hunter2");
    EXPECT_EQ(target.shown, "[::1]:81/a%20b?n=5&API_Key=…");
}

TEST(Scenario, TheUsersHeadersReplaceTheDefaults) {
    const Route route =
        repeatRequest(parseTarget("localhost:81/a?b", false), {"PUT", {"content-type: text/plain"}, "hi"})[0];
    EXPECT_EQ(route.name, "PUT /a");
    EXPECT_EQ(route.request,
              "PUT /a?b HTTP/1.1\r\nHost: localhost:81\r\nContent-Length: 2\r\ncontent-type: text/plain\r\n\r\nhi");
}

TEST(Scenario, AHeaderOrMethodCannotAddLines) {
    const Target target = parseTarget("localhost", false);
    for (const char* header : {"A: hunter2\r\nB: c", "hunter2", "A B: hunter2", ": hunter2", "Content-Length: 1"}) {
        EXPECT_THAT([&] { repeatRequest(target, {.headers = {header}}); },
                    ThrowsMessage<InputError>(Not(HasSubstr("hunter2"))));
    }
    EXPECT_THROW(repeatRequest(target, {.method = "GET / HTTP/1.1\r\n"}), InputError);
}

TEST(Scenario, AnIdIsOnePathSegment) {
    EXPECT_EQ(idOf(R"({"owner": {"id": 1}, "id": 42})"), "42");
    EXPECT_EQ(idOf(R"({"id": "a/b c"})"), "a%2Fb%20c");
    for (const char* body : {"", "[]", "{}", R"({"id": null})", R"({"id": ""})", R"({"id": ".."})", R"({"id": 1)"}) {
        EXPECT_EQ(idOf(body), std::nullopt) << body;
    }
}

TEST(ReplyParser, GivesTheSameReplyHoweverTheBytesAreCut) {
    for (const std::string_view text :
         {"HTTP/1.1 200 OK\r\nContent-Length: 11\r\n\r\nhello world",
          "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5;x=y\r\nhello\r\n6\r\n world\r\n0\r\nA: b\r\n\r\n",
          "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 11\r\n\r\nhello world"}) {
        ReplyParser parser;
        for (std::size_t piece = 1; piece <= text.size(); ++piece) {
            parser.expect(true, false);
            for (std::size_t offset = 0; offset < text.size(); offset += piece) {
                ASSERT_EQ(parser.feed(text.substr(offset, piece)),
                          offset + piece < text.size() ? State::Incomplete : State::Complete)
                    << text << " in pieces of " << piece;
            }
            EXPECT_EQ(parser.status(), 200);
            EXPECT_EQ(parser.body().bytes, "hello world");
            EXPECT_TRUE(parser.keepAlive());
        }
    }
}

TEST(ReplyParser, EndsAndLimits) {
    ReplyParser parser;
    const auto feed = [&](const std::string& text, bool head = false) {
        parser.expect(true, head);
        return parser.feed(text);
    };
    EXPECT_EQ(feed("HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\n", true), State::Complete);
    EXPECT_EQ(feed("HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nab"), State::Incomplete);
    EXPECT_EQ(parser.finish(), State::Incomplete);
    EXPECT_EQ(feed("HTTP/1.0 200 OK\r\n\r\nto the end"), State::Incomplete);
    EXPECT_EQ(parser.finish(), State::Complete);
    EXPECT_EQ(feed("HTTP/1.1 204 No Content\r\n\r\nsurplus"), State::Complete);
    EXPECT_FALSE(parser.keepAlive());
    EXPECT_EQ(feed("SSH-2.0-Server\r\n\r\n"), State::Malformed);
    EXPECT_EQ(feed("HTTP/1.1 200 OK\r\nA: " + std::string(100'000, 'a')), State::TooLarge);
}

TEST(ReplyParser, ABodyThatCannotBeCheckedIsCountedAndUnverified) {
    ReplyParser parser;
    parser.expect(true, false);
    parser.feed("HTTP/1.1 200 OK\r\nContent-Length: 257000000\r\n\r\n");
    const std::string megabyte(1'000'000, ' ');
    for (int left = 257; left > 0; --left) {
        ASSERT_EQ(parser.feed(megabyte), left > 1 ? State::Incomplete : State::Complete);
    }
    EXPECT_EQ(parser.body().decode(),
              (Outcome{Verdict::Unverified, "a reply is over 256 MB, so only its status was checked"}));

    parser.expect(true, false);
    parser.feed("HTTP/1.1 200 OK\r\nContent-Encoding: br\r\nContent-Length: 2\r\n\r\nab");
    EXPECT_EQ(parser.body().decode().verdict, Verdict::Unverified);
}

}  // namespace
}  // namespace jsongauge
