find_package(nlohmann_json REQUIRED)
pkg_check_modules(RapidJSON REQUIRED IMPORTED_TARGET GLOBAL RapidJSON)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_definitions(PkgConfig::RapidJSON INTERFACE RAPIDJSON_SSE2)
endif()

add_compile_options(${JSONGAUGE_ENGINE_FLAGS})
# What shares a file with a codec changes how it is inlined, and so its speed.
set(CMAKE_UNITY_BUILD OFF)

jsongauge_library(http_server
    SOURCES server/conversation.cpp server/http_server.cpp server/note_store.cpp server/routes.cpp
    USES jsongauge::protocol jsongauge::worker_system Boost::headers Threads::Threads)

jsongauge_library(worker_loop
    SOURCES body_codec.cpp cell_code.cpp cell_list.cpp codec.cpp documents.cpp measured_cell.cpp memory_streams.cpp
        messages.cpp note.cpp served_cell.cpp session.cpp thread_team.cpp worker.cpp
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

# Objects, not an archive: nothing names a codec, so the linker would drop an archive's members.
add_library(jsongauge_codecs OBJECT)
target_link_libraries(jsongauge_codecs PRIVATE jsongauge::worker_loop)
jsongauge_quote_sources(jsongauge_codecs
    libraries/boost_json_calls.h libraries/boost_json_cells.h libraries/nlohmann_calls.h libraries/nlohmann_cells.h
    libraries/rapidjson_calls.h libraries/rapidjson_cells.h libraries/simdjson_dom_calls.h
    libraries/simdjson_dom_cells.h libraries/simdjson_ondemand_calls.h libraries/simdjson_ondemand_cells.h
    libraries/simdjson_struct_writer.h)

jsongauge_codec(simdjson          ORDER 0 SOURCE libraries/simdjson_dom.cpp      USES simdjson::simdjson)
jsongauge_codec(simdjson-ondemand ORDER 1 SOURCE libraries/simdjson_ondemand.cpp USES simdjson::simdjson)
jsongauge_codec(rapidjson         ORDER 2 SOURCE libraries/rapidjson.cpp         USES PkgConfig::RapidJSON)
jsongauge_codec(rapidjson-strict  ORDER 3 SOURCE libraries/rapidjson_strict.cpp  USES PkgConfig::RapidJSON)
jsongauge_codec(nlohmann          ORDER 4 SOURCE libraries/nlohmann.cpp          USES nlohmann_json::nlohmann_json)
jsongauge_codec(boost-json        ORDER 5 SOURCE libraries/boost_json.cpp        USES Boost::json)

# Typed and stream cells, and the servers' calls, are each compiled apart: in one file with the generic cells the servers
# changed GCC's inlining, and RapidJSON took up to 1.4 times as long to decode. They come last, because the linker keeps
# its first copy of a template.
target_sources(jsongauge_codecs PRIVATE
    libraries/boost_json_cells.cpp libraries/nlohmann_cells.cpp libraries/rapidjson_cells.cpp
    libraries/simdjson_cells.cpp libraries/simdjson_many.cpp
    libraries/boost_json_bodies.cpp libraries/nlohmann_bodies.cpp libraries/rapidjson_bodies.cpp
    libraries/simdjson_dom_bodies.cpp libraries/simdjson_ondemand_bodies.cpp)
