jsongauge_test(stats SOURCES sample_counts_test.cpp stats_test.cpp USES jsongauge::stats)
