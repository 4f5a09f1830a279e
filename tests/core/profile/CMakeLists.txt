jsongauge_test(profile SOURCES call_tree_test.cpp categories_test.cpp read_test.cpp USES jsongauge::profile)
