jsongauge_library(verify
    SOURCES compare.cpp differences.cpp numbers.cpp tape.cpp text_digest.cpp
    USES jsongauge::corpus jsongauge::model fmt::fmt)
