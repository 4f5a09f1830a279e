jsongauge_library(shape
    SOURCES keys.cpp observe.cpp position.cpp recursion.cpp type.cpp
    USES jsongauge::input)
