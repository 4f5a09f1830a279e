jsongauge_test(profile SOURCES categories_test.cpp read_test.cpp USES jsongauge::profile)
