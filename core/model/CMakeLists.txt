jsongauge_library(model SOURCES cell.cpp histogram.cpp names.cpp profile.cpp run.cpp)
