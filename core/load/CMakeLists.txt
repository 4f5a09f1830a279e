find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(simdjson REQUIRED)

jsongauge_library(load
    SOURCES connection.cpp fetch.cpp generator.cpp lane.cpp metrics.cpp metrics_server.cpp reply_parser.cpp
        scenario.cpp tally.cpp target.cpp
    USES jsongauge::model jsongauge::system Boost::url fmt::fmt simdjson::simdjson Threads::Threads)
