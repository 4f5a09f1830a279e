find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)

jsongauge_library(generator
    SOURCES connection.cpp fetch.cpp generator.cpp lane.cpp metrics.cpp metrics_server.cpp reply_body.cpp
        reply_parser.cpp scenario.cpp tally.cpp target.cpp
    USES jsongauge::input jsongauge::model jsongauge::system Boost::url fmt::fmt simdjson::simdjson Threads::Threads)
# GCC takes a file in a unity build for a header, where its private types would draw a warning.
set_source_files_properties(reply_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
