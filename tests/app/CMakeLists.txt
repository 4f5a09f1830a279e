jsongauge_test(app
    SOURCES behave_test.cpp command_line_test.cpp load_test.cpp profile_test.cpp
    USES jsongauge::json jsongauge::mock_server jsongauge::profile jsongauge::store jsongauge::system
    NEEDS jsongauge jsongauge_test_engines)
target_compile_definitions(app_test PRIVATE JSONGAUGE_PROGRAM="$<TARGET_FILE:jsongauge>")
