jsongauge_library(system
    SOURCES child_process.cpp condition_watch.cpp control_groups.cpp file_lock.cpp files.cpp locations.cpp machine.cpp
        mapped_files.cpp memory.cpp memory_file.cpp memory_guard.cpp poller.cpp process_identity.cpp process_state.cpp
        resources.cpp scheduling.cpp sockets.cpp waker.cpp
    USES jsongauge::model fmt::fmt Threads::Threads)
