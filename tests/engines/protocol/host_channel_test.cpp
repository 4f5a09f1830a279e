#include "resources/engines/cpp/protocol/host_channel.h"

#include <gtest/gtest.h>
#include <sys/socket.h>

#include <array>
#include <cstdlib>

#include "core/model/error.h"
#include "core/system/descriptor.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

TEST(HostChannel, ReceivesWholeLinesUntilTheEndOfInput) {
    std::array<int, 2> ends{};
    ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
    Descriptor host(ends[0]);
    const Descriptor engine(ends[1]);
    const std::string longLine(10'000, 'x');
    ASSERT_TRUE(HostChannel(host.get()).send({{"text", "two\nlines"}}));
    ASSERT_TRUE(writeAll(host.get(), longLine + "\nshort\nunfinished"));
    host.reset();

    HostChannel channel(engine.get());
    EXPECT_EQ(channel.receive(), R"({"text":"two\nlines"})");
    EXPECT_EQ(channel.receive(), longLine);
    EXPECT_EQ(channel.receive(), "short");
    EXPECT_EQ(channel.receive(), std::nullopt);
}

TEST(HostChannel, NeedsAnOpenDescriptorInTheEnvironment) {
    for (const char* value : {"", "1x", "999999"}) {
        setenv("JSONGAUGE_FD", value, 1);
        EXPECT_THROW(HostChannel::fromEnvironment(), Error) << value;
    }
    unsetenv("JSONGAUGE_FD");
    EXPECT_THROW(HostChannel::fromEnvironment(), Error);
}

}  // namespace
}  // namespace jsongauge
