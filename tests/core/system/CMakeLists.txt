jsongauge_test(system SOURCES condition_watch_test.cpp memory_test.cpp system_test.cpp USES jsongauge::system)
add_test(NAME system.LinuxOnlyCallsStayInCoreSystem
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/linux_only_test.sh" "${PROJECT_SOURCE_DIR}")

if(JSONGAUGE_SANITIZE)
    return()
endif()
jsongauge_test(worker_system SOURCES profiler_test.cpp USES jsongauge::worker_system)
# The profiler's test needs a function that is inlined, and described.
target_compile_options(worker_system_test PRIVATE -g1)
