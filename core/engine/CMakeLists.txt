jsongauge_library(engine
    SOURCES catalogue.cpp engine_process.cpp
    USES jsongauge::corpus jsongauge::json jsongauge::model jsongauge::profile jsongauge::system fmt::fmt Threads::Threads)
