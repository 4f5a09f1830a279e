# Built with the tests, so that they keep compiling, and run only by hand.
add_executable(load_bench load_bench.cpp)
target_link_libraries(load_bench PRIVATE jsongauge::measure jsongauge::report)
target_compile_definitions(load_bench PRIVATE JSONGAUGE_ENGINE_DIR="${JSONGAUGE_ENGINE_DIR}")
add_dependencies(load_bench jsongauge_engines)
