jsongauge_library(report
    SOURCES
        behaviour.cpp
        codec_figures.cpp
        describe_cell.cpp
        findings.cpp
        load_figures.cpp
        load_findings.cpp
        overview.cpp
        report.cpp
        study_comparison.cpp
        sweep.cpp
        trend.cpp
        units.cpp
    USES jsongauge::model jsongauge::profile jsongauge::stats jsongauge::study fmt::fmt)
