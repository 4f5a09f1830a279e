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

# `packaging/test -L quick` runs these, in under a minute.
set(quick_tests model system input shape stats profile report engine measure behave load verify store exchange
    protocol codecs)

# jsongauge_test(NAME SOURCES file... USES target... [NEEDS target...] [OWN_MAIN] [PROPERTIES name value...])
# The executable NAME_test. NEEDS names programs that the tests start.
function(jsongauge_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN" "" "SOURCES;USES;NEEDS;PROPERTIES")
    add_executable(${name}_test ${arg_SOURCES})
    target_link_libraries(${name}_test PRIVATE jsongauge::test_support ${arg_USES})
    if(NOT arg_OWN_MAIN)
        target_link_libraries(${name}_test PRIVATE GTest::gtest_main)
    endif()
    if(arg_NEEDS)
        add_dependencies(${name}_test ${arg_NEEDS})
    endif()
    if(name IN_LIST quick_tests)
        list(APPEND arg_PROPERTIES LABELS quick)
    endif()
    gtest_discover_tests(${name}_test TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ${arg_PROPERTIES})
endfunction()

foreach(folder model system input input/shape analysis/stats analysis/profile analysis/report engines measure
        measure/behave measure/generator measure/verify store exchange workspace)
    add_subdirectory(core/${folder})
endforeach()
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(fuzz)
if(NOT JSONGAUGE_SANITIZE)
    add_subdirectory(engines/cpp)
    add_subdirectory(engines/protocol)
    add_subdirectory(engines)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
    add_subdirectory(packaging)
    add_subdirectory(docs)
endif()
