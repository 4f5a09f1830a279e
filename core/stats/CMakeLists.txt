jsongauge_library(stats SOURCES median.cpp paired.cpp sample_counts.cpp standings.cpp USES jsongauge::model)
