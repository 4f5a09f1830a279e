#pragma once

#include <memory>
#include <vector>

#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/messages.h"
#include "resources/engines/cpp/thread_team.h"

namespace jsongauge {

/// A prepared cell, with a codec for each of its threads, and the requests that measure it.
class MeasuredCell {
public:
    /// `request` is `prepare`. Throws Error for a cell that is not among `variants`.
    MeasuredCell(const CodecVariants& variants, const Message& request);

    Message sample(const Message& request);
    Message memory(const Message& request);
    Message profile(const Message& request);
    Message verify(const Message& request);

private:
    void operate(Codec& codec, std::int64_t times) const;
    /// Each thread's part of the request's `iterations`.
    std::int64_t shareOfIterations(const Message& request) const;
    StreamCalls streamCalls() const;
    Codec& codecToVerify();

    bool encodes_ = false;
    bool streams_ = false;
    std::unique_ptr<Documents> documents_;
    std::vector<std::unique_ptr<Codec>> codecs_;
    std::unique_ptr<ThreadTeam> team_;
};

}  // namespace jsongauge
