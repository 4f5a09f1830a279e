jsongauge_test(report SOURCES report_test.cpp units_test.cpp USES jsongauge::report)
