jsongauge_test(store SOURCES store_test.cpp USES jsongauge::store)
