jsongauge_test(app
    SOURCES behave_test.cpp choose_test.cpp command_line_test.cpp continue_test.cpp faults_test.cpp formats_test.cpp
        history_test.cpp inputs_test.cpp load_test.cpp mix_test.cpp own_engines_test.cpp profile_test.cpp prometheus_test.cpp
    USES jsongauge::json jsongauge::mock_server jsongauge::profile jsongauge::store jsongauge::system
    NEEDS jsongauge jsongauge_test_engines)
target_compile_definitions(app_test PRIVATE
    JSONGAUGE_PROGRAM="$<TARGET_FILE:jsongauge>" JSONGAUGE_SANITIZED=$<BOOL:${JSONGAUGE_SANITIZE}>)

set(tools "${PROJECT_BINARY_DIR}/tests/tools")
add_custom_command(OUTPUT "${tools}/benchstat"
    COMMAND "${CMAKE_COMMAND}" "-DDESTINATION=${tools}" -P "${CMAKE_CURRENT_SOURCE_DIR}/benchstat.cmake"
    DEPENDS benchstat.cmake COMMENT "Building benchstat" VERBATIM)
add_custom_target(benchstat DEPENDS "${tools}/benchstat")
add_dependencies(app_test benchstat)
target_compile_definitions(app_test PRIVATE JSONGAUGE_BENCHSTAT="${tools}/benchstat")

# These spend their time in compilers and in k6, of whose work a sanitizer would see nothing.
if(NOT JSONGAUGE_SANITIZE)
    target_sources(app_test PRIVATE k6_test.cpp languages_test.cpp migrate_test.cpp)
    target_compile_definitions(app_test PRIVATE JSONGAUGE_TEST_ENGINE_HOME="${CMAKE_CURRENT_BINARY_DIR}/engine-home")
endif()
