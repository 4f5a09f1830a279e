jsongauge_test(measure SOURCES schedule_test.cpp USES jsongauge::measure)
