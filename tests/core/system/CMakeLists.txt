jsongauge_test(system SOURCES system_test.cpp USES jsongauge::system)
