#pragma once

#include <vector>

#include "app/cli/command.h"

namespace jsongauge::cli {

Command enginesCommand();
Command inspectCommand();
Command runCommand();
Command loadCommand();
Command studyCommand();
Command behaveCommand();
Command continueCommand();
Command doctorCommand();
Command runsCommand();
Command showCommand();
Command importCommand();
Command exportCommand();

/// In the order of the help.
inline std::vector<Command> allCommands() {
    return {
        enginesCommand(),   //
        inspectCommand(),   //
        runCommand(),       //
        loadCommand(),      //
        behaveCommand(),    //
        studyCommand(),     //
        continueCommand(),  //
        doctorCommand(),    //
        runsCommand(),      //
        showCommand(),      //
        importCommand(),    //
        exportCommand(),    //
    };
}

}  // namespace jsongauge::cli
