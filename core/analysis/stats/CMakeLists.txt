jsongauge_library(stats
    SOURCES mean.cpp median.cpp open_cells.cpp paired.cpp sample_counts.cpp speed_correction.cpp standings.cpp
    USES jsongauge::model)
