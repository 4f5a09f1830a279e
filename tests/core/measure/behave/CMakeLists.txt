jsongauge_test(behave
    SOURCES behave_run_test.cpp judge_test.cpp
    USES jsongauge::behave jsongauge::exchange jsongauge::report jsongauge::workspace
    NEEDS jsongauge_engine_programs)
