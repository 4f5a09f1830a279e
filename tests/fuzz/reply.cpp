// A server's replies, as the load generator reads them.

#include "core/measure/generator/reply_parser.h"
#include "tests/fuzz/target.h"

void jsongauge::fuzz::feed(std::string_view bytes) {
    using State = ReplyParser::State;
    ReplyParser parser;
    parser.expect(true, false);
    // The input's own length decides where the network cuts it.
    const std::size_t piece = 1 + bytes.size() % 23;
    State state = State::Incomplete;
    for (std::size_t start = 0; start < bytes.size() && state == State::Incomplete; start += piece) {
        state = parser.feed(bytes.substr(start, piece));
    }
    if ((state == State::Incomplete ? parser.finish() : state) == State::Complete) {
        require(parser.body().bytes.size() == parser.bodyBytes(), "a kept body is whole");
        parser.body().decode();
    }
}
