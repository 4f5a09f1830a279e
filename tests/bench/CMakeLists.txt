# The peers are compiled as the engines are, a file at a time.
set(CMAKE_UNITY_BUILD OFF)

add_executable(load_bench load_bench.cpp)
target_link_libraries(load_bench PRIVATE jsongauge::measure jsongauge::report)
target_compile_definitions(load_bench PRIVATE JSONGAUGE_ENGINE_DIR="${JSONGAUGE_ENGINE_DIR}")
add_dependencies(load_bench jsongauge_engine_programs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Test)

add_executable(profile_bench profile_bench.cpp)
target_link_libraries(profile_bench PRIVATE jsongauge::test_support jsongauge::window Qt6::Test)

add_executable(window_bench window_bench.cpp window_stalls.cpp window_start.cpp)
target_link_libraries(window_bench PRIVATE jsongauge::exchange jsongauge::store jsongauge::window)
target_compile_definitions(window_bench PRIVATE JSONGAUGE_ENGINE_DIR="${JSONGAUGE_ENGINE_DIR}")
add_dependencies(window_bench jsongauge_engine_programs)

add_executable(round_bench round_bench.cpp)
target_link_libraries(round_bench PRIVATE jsongauge::measure)
target_compile_definitions(round_bench PRIVATE JSONGAUGE_ENGINE_DIR="${JSONGAUGE_ENGINE_DIR}")

add_executable(planted_worker planted_codec.cpp "${PROJECT_SOURCE_DIR}/resources/engines/cpp/libraries/rapidjson.cpp")
target_link_libraries(planted_worker PRIVATE jsongauge_worker_main PkgConfig::RapidJSON)
target_compile_options(planted_worker PRIVATE ${JSONGAUGE_ENGINE_FLAGS})

find_package(benchmark CONFIG QUIET)
if(benchmark_FOUND)
    find_package(nlohmann_json REQUIRED)
    add_executable(plain_loops plain/main.cpp plain/nlohmann.cpp plain/rapidjson.cpp plain/simdjson.cpp)
    target_link_libraries(plain_loops PRIVATE
        jsongauge_options benchmark::benchmark nlohmann_json::nlohmann_json PkgConfig::RapidJSON simdjson::simdjson)
    target_compile_options(plain_loops PRIVATE ${JSONGAUGE_ENGINE_FLAGS})
endif()

get_directory_property(programs BUILDSYSTEM_TARGETS)
add_custom_target(benchmarks)
add_dependencies(benchmarks jsongauge ${programs})
