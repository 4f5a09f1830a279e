jsongauge_test(behave
    SOURCES behave_run_test.cpp judge_test.cpp
    USES jsongauge::behave jsongauge::formats jsongauge::report jsongauge::workspace
    NEEDS jsongauge_engines)
