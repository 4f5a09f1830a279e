jsongauge_test(study SOURCES study_test.cpp USES jsongauge::report jsongauge::study)
