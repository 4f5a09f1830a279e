jsongauge_test(report SOURCES load_report_test.cpp report_test.cpp units_test.cpp USES jsongauge::report)
