jsongauge_test(system SOURCES condition_watch_test.cpp memory_test.cpp system_test.cpp USES jsongauge::system)
