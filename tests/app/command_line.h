#pragma once

#include <gmock/gmock.h>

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

}  // namespace jsongauge::test
