jsongauge_library(verify
    SOURCES compare.cpp conventions.cpp describe.cpp differences.cpp disagreements.cpp numbers.cpp
            tape.cpp text_digest.cpp
    USES jsongauge::input jsongauge::model jsongauge::shape fmt::fmt)
