#include "tests/engines/engine_client.h"

#include <boost/json/parse.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <sstream>

namespace jsongauge::test {

namespace json = boost::json;

void EngineTest::SetUp() {
    const std::filesystem::path engines = manifestFolder();
    const json::object manifest = json::parse(contentOf(engines / (GetParam() + ".json"))).as_object();
    if (manifest.contains("unavailable")) {
        GTEST_SKIP() << textOf(manifest.at("unavailable"));
    }
    std::vector<std::string> command;
    for (const json::value& word : manifest.at("command").as_array()) {
        command.push_back(command.empty() ? (engines / textOf(word)).string() : textOf(word));
    }
    command.insert(command.end(), extraArguments.begin(), extraArguments.end());
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });

    std::array<int, 2> ends{};
    ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
    socket_ = Descriptor(ends[0]);
    const Descriptor enginesEnd(ends[1]);
    fcntl(socket_.get(), F_SETFD, FD_CLOEXEC);
    std::string variable = fmt::format("JSONGAUGE_FD={}", enginesEnd.get());
    const std::array<char*, 2> environment{variable.data(), nullptr};
    ASSERT_EQ(posix_spawn(&process_, arguments[0], nullptr, nullptr, arguments.data(), environment.data()), 0);
    channel_.emplace(socket_.get());
    isGo_ = require({{"type", "hello"}}).at("language") == "Go";
}

void EngineTest::TearDown() {
    if (process_ > 0) {
        socket_.reset();
        int status = -1;
        waitpid(process_, &status, 0);
        EXPECT_EQ(status, 0) << "the end of input must mean a clean exit";
    }
}

void EngineTest::restart() {
    EngineTest::TearDown();
    EngineTest::SetUp();
}

json::object EngineTest::ask(const json::object& request) {
    const auto line = channel_->send(request) ? channel_->receive() : std::nullopt;
    if (!line) {
        throw std::runtime_error("the engine died");
    }
    return json::parse(*line).as_object();
}

json::object EngineTest::require(const json::object& request) {
    json::object reply = ask(request);
    if (reply.at("type") != request.at("type")) {
        throw std::runtime_error(textOf(reply.at("message")));
    }
    return reply;
}

std::vector<std::string> EngineTest::operations() {
    std::vector<std::string> ops;
    const json::object hello = require({{"type", "hello"}, {"protocol", 1}});
    for (const json::value& cell : hello.at("cells").as_array()) {
        if (cell.at("model") == "generic" && cell.at("io") == "buffer") {
            ops.push_back(textOf(cell.at("op")));
        }
    }
    return ops;
}

json::object EngineTest::prepareRequest(const std::string& op, const std::vector<std::string>& documents) const {
    std::string corpus = " ";
    std::string index;
    for (const std::string& document : documents) {
        index += fmt::format("{} {}\n", corpus.size(), document.size());
        corpus += document + "\r\n";
    }
    return {{"type", "prepare"},
            {"op", op},
            {"model", "generic"},
            {"io", "buffer"},
            {"threads", 1},
            {"corpus", folder.write("corpus", corpus).string()},
            {"documents", folder.write("documents", index).string()}};
}

json::object EngineTest::run(const std::string& op, const std::vector<std::string>& documents, int iterations) {
    require(prepareRequest(op, documents));
    require({{"type", "sample"}, {"iterations", iterations}});
    return require({{"type", "verify"}, {"values", pathOf("values")}, {"output", pathOf("output")}});
}

std::vector<std::string> shippedEngines() {
    std::vector<std::string> ids;
    for (const auto& entry : std::filesystem::directory_iterator(JSONGAUGE_ENGINE_DIR)) {
        if (entry.path().extension() != ".json") {
            continue;
        }
        // Those that are set up on request are not part of the build, and have tests of their own.
        if (const json::object manifest = json::parse(contentOf(entry)).as_object();
            manifest.contains("command") || manifest.contains("unavailable")) {
            ids.push_back(entry.path().stem().string());
        }
    }
    std::ranges::sort(ids);
    return ids;
}

bool codeCompiles(const json::array& cells, const TempDir& folder) {
    // One namespace for each cell, behind all their includes, lets one run of the compiler check each on its own.
    std::string includes;
    std::string rest;
    for (const json::value& cell : cells) {
        std::istringstream lines(textOf(cell.at("code")));
        rest += fmt::format("namespace cell{} {{\n", rest.size());
        for (std::string line; std::getline(lines, line);) {
            (line.starts_with("#include") ? includes : rest) += line + '\n';
        }
        rest += "}\n";
    }
    const auto file = folder.write("code.cpp", includes + rest).string();
    const std::string command =
        fmt::format("'{}' -std=c++20 -fsyntax-only -I'{}' '{}'", JSONGAUGE_CXX, JSONGAUGE_SIMDJSON_HEADERS, file);
    return std::system(command.c_str()) == 0;
}

std::string testNameOf(const testing::TestParamInfo<std::string>& engine) {
    std::string name = engine.param;
    std::ranges::replace_if(name, [](unsigned char character) { return std::isalnum(character) == 0; }, '_');
    return name;
}

}  // namespace jsongauge::test
