jsongauge_library(stats SOURCES median.cpp paired.cpp standings.cpp USES jsongauge::model)
