jsongauge_test(report
    SOURCES decision_test.cpp findings_test.cpp history_test.cpp languages_test.cpp load_report_test.cpp matrix_test.cpp
        report_test.cpp units_test.cpp worth_test.cpp
    USES jsongauge::report)
