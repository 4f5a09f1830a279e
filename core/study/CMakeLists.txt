jsongauge_library(study
    SOURCES corpora.cpp study.cpp
    USES jsongauge::corpus jsongauge::json jsongauge::model fmt::fmt)
jsongauge_embed(jsongauge_study presets/studies.json)
