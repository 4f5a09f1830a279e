jsongauge_test(exchange
    SOURCES export_test.cpp formats_test.cpp import_test.cpp logs_test.cpp segments_test.cpp tool_versions_test.cpp
    USES jsongauge::exchange jsongauge::workspace)
