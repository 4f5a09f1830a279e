jsongauge_test(measure
    SOURCES clock_test.cpp mix_test.cpp rounds_test.cpp schedule_test.cpp
    USES jsongauge::measure jsongauge::report)
