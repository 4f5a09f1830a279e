#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "core/system/child_process.h"
#include "core/system/mapped_files.h"
#include "tests/engines/engine_client.h"

namespace jsongauge::test {
namespace {

struct SimdjsonGreeting {
    boost::json::object hello;
    /// Empty where simdjson is linked statically.
    std::filesystem::path library;
};

SimdjsonGreeting greetSimdjson(const std::map<std::string, std::string>& environment) {
    Launch launch{.command = {JSONGAUGE_ENGINE_DIR "/jsongauge-simdjson", "simdjson"}, .environment = environment};
    launch.environment["JSONGAUGE_FD"] = std::to_string(ChildProcess::channelNumber);
    ChildProcess worker(launch);
    worker.writeLine(R"({"type": "hello"})");
    std::string line;
    worker.readLine(line, 1'000'000, std::chrono::steady_clock::now() + std::chrono::minutes(1), {});
    SimdjsonGreeting greeting{.hello = boost::json::parse(line).as_object()};
    for (const std::filesystem::path& file : filesMappedBy(worker.id())) {
        greeting.library = file.filename().string().starts_with("libsimdjson.") ? file : greeting.library;
    }
    return greeting;
}

TEST(SharedLibrary, TheVersionNamesTheKernelThatRuns) {
    const SimdjsonGreeting forced = greetSimdjson({{"SIMDJSON_FORCE_IMPLEMENTATION", "fallback"}});
    EXPECT_THAT(textOf(forced.hello.at("version")), testing::MatchesRegex(R"([0-9]+\.[0-9]+\.[0-9]+ \(fallback\))"));
}

TEST(SharedLibrary, OneThatIsNotTheSystemsIsNamed) {
    const std::filesystem::path usual = greetSimdjson({}).library;
    if (usual.empty()) {
        GTEST_SKIP() << "simdjson is linked statically";
    }
    const std::string name = usual.filename();
    const std::string soname = name.substr(0, name.find('.', std::string_view("libsimdjson.so.").size()));
    const TempDir folder;
    std::filesystem::copy_file(usual, folder.path() / soname);

    const SimdjsonGreeting copied = greetSimdjson({{"LD_LIBRARY_PATH", folder.path()}});
    EXPECT_THAT(textOf(copied.hello.at("build_flags")),
                testing::EndsWith("; shared library " + soname + ", not the system's"));
}

}  // namespace
}  // namespace jsongauge::test
