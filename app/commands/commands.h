#pragma once

#include <vector>

#include "app/cli/command.h"

namespace jsongauge::cli {

Command chooseCommand();
Command migrateCommand();
Command enginesCommand();
Command inspectCommand();
Command runCommand();
Command loadCommand();
Command serveCommand();
Command studyCommand();
Command behaveCommand();
Command continueCommand();
Command doctorCommand();
Command runsCommand();
Command showCommand();
Command compareCommand();
Command historyCommand();
Command repeatCommand();
Command annotateCommand();
Command deleteCommand();
Command restoreCommand();
Command importCommand();
Command exportCommand();

/// In the order of the help.
inline std::vector<Command> allCommands() {
    return {
        chooseCommand(),    //
        migrateCommand(),   //
        enginesCommand(),   //
        inspectCommand(),   //
        runCommand(),       //
        loadCommand(),      //
        serveCommand(),     //
        behaveCommand(),    //
        studyCommand(),     //
        continueCommand(),  //
        doctorCommand(),    //
        runsCommand(),      //
        showCommand(),      //
        compareCommand(),   //
        historyCommand(),   //
        repeatCommand(),    //
        annotateCommand(),  //
        deleteCommand(),    //
        restoreCommand(),   //
        importCommand(),    //
        exportCommand(),    //
    };
}

}  // namespace jsongauge::cli
