jsongauge_library(report
    SOURCES findings.cpp report.cpp units.cpp
    USES jsongauge::model jsongauge::profile jsongauge::stats fmt::fmt)
