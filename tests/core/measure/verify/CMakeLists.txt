jsongauge_test(verify SOURCES compare_test.cpp disagreements_test.cpp property_test.cpp USES jsongauge::verify)
