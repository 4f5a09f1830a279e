jsongauge_library(report
    SOURCES behaviour.cpp findings.cpp load_figures.cpp load_findings.cpp report.cpp sweep.cpp units.cpp
    USES jsongauge::model jsongauge::profile jsongauge::stats fmt::fmt)
