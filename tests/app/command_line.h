#pragma once

#include <gmock/gmock.h>

#include <cstdlib>

#include "core/model/json/values.h"
#include "core/system/child_process.h"
#include "tests/support/files.h"

namespace jsongauge::test {

/// Runs the real executable in a folder of its own, with no display.
class CommandLine : public testing::Test {
protected:
    struct Finished {
        int status = 0;
        std::string out;
        std::string err;

        Json json() const { return Json::parse(out); }
    };

    /// `script` is for bash, with the executable as `jsongauge`.
    Finished shell(const std::string& script) const {
        ChildProcess child({.command = {"bash", "-c",
                                        "cd \"$HOME\"; unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM XDG_DATA_HOME; "
                                        "PATH=${0%/*}:$PATH; (" +
                                            script + "\n) >out 2>err 3>&-; echo $? >&3",
                                        JSONGAUGE_PROGRAM},
                            .environment = {{"HOME", folder.path()}}});
        std::string status = "-1";
        child.readLine(status, 10, std::chrono::steady_clock::now() + std::chrono::minutes(10), {});
        return {std::stoi(status), contentOf(folder.path() / "out"), contentOf(folder.path() / "err")};
    }

    TempDir folder;
};

/// For commands that build or set up engines.
class WithTools : public CommandLine {
protected:
    /// With engines registered and built in the test's folder. Go and pip keep the real home's settings and caches.
    Finished run(const std::string& script) const {
        const char* home = std::getenv("HOME");
        return shell("export JSONGAUGE_ENGINE_HOME=$PWD/own XDG_DATA_HOME=$PWD/data HOME='" +
                     std::string(home != nullptr ? home : folder.path().c_str()) + "'; set -e\n" + script);
    }

    static bool mustHaveAll() { return std::getenv("JSONGAUGE_REQUIRE_ALL_ENGINES") != nullptr; }

    static bool lacksGo() {
        return !mustHaveAll() && !std::filesystem::exists(std::filesystem::path(JSONGAUGE_ENGINE_DIR) / "goccy");
    }
};

}  // namespace jsongauge::test
