jsongauge_library(system SOURCES files.cpp USES jsongauge::model fmt::fmt)
