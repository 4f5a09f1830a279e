find_package(nlohmann_json REQUIRED)
pkg_check_modules(Yyjson QUIET IMPORTED_TARGET yyjson)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_definitions(PkgConfig::RapidJSON INTERFACE RAPIDJSON_SSE2)
endif()

add_subdirectory(linux)
add_subdirectory(protocol)

add_compile_options(${JSONGAUGE_ENGINE_FLAGS})
# What shares a file with a codec changes how it is inlined, and so its speed.
set(CMAKE_UNITY_BUILD OFF)

jsongauge_library(http_server
    SOURCES server/conversation.cpp server/http_server.cpp server/note_store.cpp server/routes.cpp
    USES jsongauge::protocol jsongauge::worker_system Boost::headers Threads::Threads)

jsongauge_library(worker_loop
    SOURCES body_codec.cpp cell_code.cpp cell_codecs.cpp cell_list.cpp codec.cpp documents.cpp measured_cell.cpp
        memory_streams.cpp messages.cpp note.cpp served_cell.cpp session.cpp thread_team.cpp worker.cpp
    USES jsongauge::http_server jsongauge::protocol jsongauge::worker_system)
# What runs while the clock does stays apart here too; the rest is compiled as one.
set_target_properties(jsongauge_worker_loop PROPERTIES UNITY_BUILD ON)
set_source_files_properties(measured_cell.cpp memory_streams.cpp note.cpp thread_team.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
jsongauge_quote_sources(jsongauge_worker_loop fields.h note.h record.h)
list(JOIN JSONGAUGE_ENGINE_FLAGS " " flags)
string(STRIP "${CMAKE_CXX_FLAGS} ${flags}" flags)
file(CONFIGURE OUTPUT build_flags.inc CONTENT "R\"flags(@flags@)flags\"\n" @ONLY)
target_include_directories(jsongauge_worker_loop PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# Compiled once, for every executable.
add_library(jsongauge_worker_main OBJECT main.cpp)
target_link_libraries(jsongauge_worker_main PUBLIC jsongauge::worker_loop)
jsongauge_quote_sources(jsongauge_worker_main
    libraries/boost_json_calls.h libraries/boost_json_cells.h libraries/nlohmann_calls.h libraries/nlohmann_cells.h
    libraries/rapidjson_calls.h libraries/rapidjson_cells.h libraries/simdjson_dom_calls.h
    libraries/simdjson_dom_cells.h libraries/simdjson_ondemand_calls.h libraries/simdjson_ondemand_cells.h
    libraries/simdjson_struct_writer.h libraries/any_variant.h libraries/yyjson_calls.h libraries/yyjson_cells.h)

# Typed and stream cells, and the servers' calls, are each compiled apart: in one file with the generic cells the servers
# changed GCC's inlining, and RapidJSON took up to 1.4 times as long to decode. The generic cells come first, because the
# linker keeps its first copy of a template.
jsongauge_codec(simdjson ORDER 0 TITLE "simdjson (DOM)" USES simdjson::simdjson
    SOURCES simdjson_dom.cpp simdjson_dom_cells.cpp simdjson_many.cpp simdjson_dom_bodies.cpp
    SHAPE simdjson_dom_shape.cpp PACKAGE libsimdjson-dev)
jsongauge_codec(simdjson-ondemand ORDER 1 TITLE "simdjson (On-Demand)" USES simdjson::simdjson
    SOURCES simdjson_ondemand.cpp simdjson_ondemand_cells.cpp simdjson_ondemand_bodies.cpp
    SHAPE simdjson_ondemand_shape.cpp PACKAGE libsimdjson-dev)
jsongauge_codec(rapidjson ORDER 2 TITLE RapidJSON USES PkgConfig::RapidJSON
    SOURCES rapidjson.cpp rapidjson_cells.cpp rapidjson_bodies.cpp
    SHAPE rapidjson_shape.cpp PACKAGE rapidjson-dev)
jsongauge_codec(rapidjson-strict ORDER 3 TITLE "RapidJSON (strict)" USES PkgConfig::RapidJSON
    SOURCES rapidjson.cpp rapidjson_cells.cpp rapidjson_bodies.cpp
    SHAPE rapidjson_shape.cpp PACKAGE rapidjson-dev DEFINES JSONGAUGE_RAPIDJSON_STRICT)
jsongauge_codec(nlohmann ORDER 4 TITLE nlohmann/json USUAL USES nlohmann_json::nlohmann_json
    SOURCES nlohmann.cpp nlohmann_cells.cpp nlohmann_bodies.cpp
    SHAPE nlohmann_shape.cpp PACKAGE nlohmann-json3-dev)
jsongauge_codec(boost-json ORDER 5 TITLE Boost.JSON USES Boost::json
    SOURCES boost_json.cpp boost_json_cells.cpp boost_json_bodies.cpp
    SHAPE boost_json_shape.cpp PACKAGE libboost-json${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev)
jsongauge_codec(yyjson ORDER 20 TITLE yyjson USES PkgConfig::Yyjson
    SOURCES yyjson.cpp yyjson_cells.cpp
    SHAPE yyjson_shape.cpp PACKAGE libyyjson-dev
    UNLESS_FOUND "jsongauge was built without libyyjson-dev, which Debian has from release 13 on. Install that \
package, then build jsongauge again")

# What the SHAPE files include.
file(GLOB library_files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
    libraries/*_shape.cpp libraries/*_calls.h libraries/*_cells.h)
jsongauge_shape_sources(${library_files} fields.h protocol/value_sink.h shape_export.h typed_cell.h typed_walk.h
    libraries/any_variant.h libraries/boost_json_walk.h libraries/nlohmann_walk.h libraries/rapidjson_flags.h
    libraries/rapidjson_walk.h libraries/simdjson_struct_writer.h)
