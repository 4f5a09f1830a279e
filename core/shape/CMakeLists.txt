jsongauge_library(shape
    SOURCES go_source.cpp keys.cpp observe.cpp position.cpp recursion.cpp shape.cpp type.cpp
    USES jsongauge::corpus fmt::fmt)
