add_executable(jsongauge_test_engines broken_codecs.cpp)
target_link_libraries(jsongauge_test_engines PRIVATE jsongauge_worker_main)

set(order 20)
foreach(id skips-work drops-field first-only caches-result crashes hangs fails bad-encoder miscounts
        serves-wrong serves-wrong-later one-bad-thread)
    jsongauge_manifest("${PROJECT_BINARY_DIR}/tests/engine-manifests" ${id} ${order}
        "$<TARGET_FILE:jsongauge_test_engines>")
    math(EXPR order "${order} + 1")
endforeach()

jsongauge_test(engines
    SOURCES cells_test.cpp cpp_shape_test.cpp engine_client.cpp engines_test.cpp go_build_test.cpp profiles_test.cpp
        http_client.cpp server_client.cpp server_http_test.cpp server_routes_test.cpp server_session_test.cpp
        shared_library_test.cpp
    USES jsongauge::input jsongauge::profile jsongauge::protocol
    NEEDS jsongauge_engine_programs jsongauge_test_engines)
target_compile_definitions(engines_test PRIVATE
    JSONGAUGE_CMAKE="${CMAKE_COMMAND}" JSONGAUGE_CXX="${CMAKE_CXX_COMPILER}"
    JSONGAUGE_SIMDJSON_HEADERS="$<TARGET_PROPERTY:simdjson::simdjson,INTERFACE_INCLUDE_DIRECTORIES>")

add_test(NAME engines.GoHarness COMMAND "${CMAKE_COMMAND}"
    "-DENGINE=${JSONGAUGE_ENGINE_DIR}/go1.26-json" "-DJSONGAUGE_GO=${JSONGAUGE_GO}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/go-test.cmake"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/resources/engines/go")
set_tests_properties(engines.GoHarness PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: no Go")

add_test(NAME engines.PythonLeavesOutAPeakThatItCannotReset COMMAND python3 -B
    "${CMAKE_CURRENT_SOURCE_DIR}/python_engine_test.py" "${PROJECT_SOURCE_DIR}/resources/engines/python/engine.py")
