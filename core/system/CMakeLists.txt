jsongauge_library(system
    SOURCES child_process.cpp files.cpp locations.cpp machine.cpp memory_file.cpp process_identity.cpp
    USES jsongauge::model fmt::fmt)
