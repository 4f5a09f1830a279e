#include <gmock/gmock.h>

#include <csignal>

#include "core/model/error.h"
#include "core/system/child_process.h"
#include "core/system/files.h"
#include "core/system/machine.h"
#include "core/system/memory_file.h"
#include "core/system/process_identity.h"
#include "core/system/scheduling.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

Launch shell(const std::string& script) {
    return {.command = {"sh", "-c", script}};
}

std::string lineFrom(ChildProcess& child, ChildProcess::Read expected = ChildProcess::Read::Line) {
    std::string line;
    EXPECT_EQ(child.readLine(line, 1000, std::chrono::steady_clock::now() + 60s, {}), expected);
    return line;
}

TEST(ChildProcess, ExchangesLinesAndGetsItsEnvironment) {
    Launch launch = shell(R"(read -r word <&3; printf '%s\n%s\n' "$word" "$GREETING" >&3)");
    launch.environment["GREETING"] = "a b";
    ChildProcess child(launch);
    child.writeLine("echo");
    EXPECT_EQ(lineFrom(child), "echo");
    EXPECT_EQ(lineFrom(child), "a b");
}

TEST(ChildProcess, KeepsTheEndOfAFloodAndSaysHowItDied) {
    ChildProcess child(shell("head -c 5000000 /dev/zero; echo last words >&2; exit 7"));
    lineFrom(child, ChildProcess::Read::Closed);
    EXPECT_EQ(child.finish(), "exited with status 7");
    EXPECT_THAT(child.outputTail(), testing::EndsWith("last words\n"));
    EXPECT_LT(child.outputTail().size(), 10'000);
}

TEST(ChildProcess, StillSaysHowItDiedAfterItsSuspensionWasAwaited) {
    ChildProcess child(shell("exit 7"));
    suspendChild(child.id());
    awaitSuspension(child.id());
    resumeChild(child.id());
    lineFrom(child, ChildProcess::Read::Closed);
    EXPECT_EQ(child.finish(), "exited with status 7");
}

TEST(ChildProcess, RefusesAnEndlessLine) {
    ChildProcess child(shell("cat /dev/zero >&3"));
    lineFrom(child, ChildProcess::Read::TooLong);
}

TEST(ChildProcess, TimesOutIsCancelledAndDiesWithItsOwner) {
    pid_t id = 0;
    {
        ChildProcess child(shell("exec sleep 100"));
        id = child.id();
        std::string line;
        EXPECT_EQ(child.readLine(line, 10, std::chrono::steady_clock::now() + 20ms, {}), ChildProcess::Read::TimedOut);
        const std::stop_source source;
        source.request_stop();
        EXPECT_THROW(child.readLine(line, 10, std::chrono::steady_clock::now() + 1h, source.get_token()), Cancelled);
    }
    EXPECT_NE(kill(id, 0), 0);
}

TEST(ChildProcess, RunsOnTheCpusGiven) {
    Launch launch = shell("sed -n 's/^Cpus_allowed_list:\t//p' /proc/self/status >&3");
    launch.cpus = {allowedCpus().back()};
    ChildProcess child(launch);
    EXPECT_EQ(lineFrom(child), std::to_string(launch.cpus.front()));
}

TEST(ChildProcess, NamesAProgramThatIsMissing) {
    EXPECT_THAT([] { ChildProcess({.command = {"/no/such/engine"}}); },
                ThrowsMessage<Error>("cannot start /no/such/engine: No such file or directory"));
}

TEST(MemoryFile, AChildCanWriteAnEmptyOneButNotASealedOne) {
    const MemoryFile corpus("[1]");
    const MemoryFile output;
    ChildProcess child(
        {.command = {"sh", "-c", R"((echo x > "$0"); cat "$0" > "$1"; echo >&3)", corpus.path(), output.path()}});
    lineFrom(child);
    EXPECT_EQ(output.read(), "[1]");
}

TEST(Files, AFailedWriteLeavesNothingBehind) {
    const test::TempDir folder;
    folder.write("taken/inside", "kept");
    EXPECT_THAT([&] { writeFileAtomically(folder.path() / "taken", "new"); }, ThrowsMessage<Error>(HasSubstr("taken")));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);

    const std::string large(100'000, 'x');
    writeFileAtomically(folder.path() / "taken/inside", large);
    EXPECT_EQ(readFile(folder.path() / "taken/inside"), large);
}

TEST(ProcessIdentity, IsNotFooledByAReusedId) {
    EXPECT_TRUE(isAlive(ownIdentity()));
    EXPECT_FALSE(isAlive(std::to_string(getpid()) + " 1 another-boot"));
    EXPECT_FALSE(isAlive(""));
}

}  // namespace
}  // namespace jsongauge
