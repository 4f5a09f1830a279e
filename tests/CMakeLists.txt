find_package(GTest REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
# Optimising test bodies would double their compile time and check nothing more.
add_compile_options(-O0)

jsongauge_library(test_support SOURCES support/files.cpp USES GTest::gtest GTest::gmock)
target_compile_definitions(jsongauge_test_support PUBLIC
    JSONGAUGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    JSONGAUGE_ENGINE_DIR="${JSONGAUGE_ENGINE_DIR}"
    JSONGAUGE_BROKEN_ENGINE_DIR="${PROJECT_BINARY_DIR}/tests/engine-manifests")
jsongauge_library(mock_server SOURCES support/mock_server.cpp USES Boost::headers Threads::Threads)

# jsongauge_test(NAME SOURCES file... USES target... [NEEDS target...] [OWN_MAIN])
# The executable NAME_test. NEEDS names programs that the tests start.
function(jsongauge_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN" "" "SOURCES;USES;NEEDS")
    add_executable(${name}_test ${arg_SOURCES})
    target_link_libraries(${name}_test PRIVATE jsongauge::test_support ${arg_USES})
    if(NOT arg_OWN_MAIN)
        target_link_libraries(${name}_test PRIVATE GTest::gtest_main)
    endif()
    if(arg_NEEDS)
        add_dependencies(${name}_test ${arg_NEEDS})
    endif()
    gtest_discover_tests(${name}_test TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

foreach(folder model system stats protocol corpus verify profile engine load store report measure formats workspace
        shape behave study)
    add_subdirectory(core/${folder})
endforeach()
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(fuzz)
if(NOT JSONGAUGE_SANITIZE)
    add_subdirectory(core/codecs)
    add_subdirectory(engines)
    add_subdirectory(bench)
    add_subdirectory(packaging)
    add_subdirectory(docs)
endif()
