jsongauge_test(workspace
    SOURCES matrix_test.cpp plan_file_test.cpp relative_variants_test.cpp study_test.cpp workspace_test.cpp
    USES jsongauge::report jsongauge::workspace
    NEEDS jsongauge_engine_programs jsongauge_test_engines)
