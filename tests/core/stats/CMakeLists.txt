jsongauge_test(stats SOURCES stats_test.cpp USES jsongauge::stats)
