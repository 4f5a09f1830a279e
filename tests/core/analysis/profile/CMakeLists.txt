jsongauge_test(profile SOURCES call_tree_test.cpp categories_test.cpp read_test.cpp USES jsongauge::input jsongauge::profile)

if(JSONGAUGE_SANITIZE)
    return()
endif()
# CPU-time timers lose ticks while other programs compete for the core.
jsongauge_test(known_split SOURCES known_split_test.cpp
    USES jsongauge::input jsongauge::profile jsongauge::worker_system PROPERTIES RUN_SERIAL TRUE)
target_compile_options(known_split_test PRIVATE -O1)
jsongauge_find_go(go)
target_compile_definitions(known_split_test PRIVATE JSONGAUGE_GO="${go}")
