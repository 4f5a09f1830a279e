jsongauge_test(app SOURCES command_line_test.cpp USES jsongauge::json jsongauge::system NEEDS jsongauge)
target_compile_definitions(app_test PRIVATE JSONGAUGE_PROGRAM="$<TARGET_FILE:jsongauge>")
