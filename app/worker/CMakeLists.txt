add_executable(jsongauge_worker main.cpp)
target_link_libraries(jsongauge_worker PRIVATE jsongauge_codecs jsongauge::worker_loop)
set_target_properties(jsongauge_worker PROPERTIES
    OUTPUT_NAME jsongauge-worker RUNTIME_OUTPUT_DIRECTORY "${JSONGAUGE_ENGINE_DIR}")
add_dependencies(jsongauge_engines jsongauge_worker)
