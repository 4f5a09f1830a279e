jsongauge_library(system
    SOURCES child_process.cpp condition_watch.cpp files.cpp locations.cpp machine.cpp memory_file.cpp poller.cpp
        scheduling.cpp
            process_identity.cpp resources.cpp
    USES jsongauge::model fmt::fmt Threads::Threads)
