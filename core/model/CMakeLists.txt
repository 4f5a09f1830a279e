jsongauge_library(model
    SOURCES cell.cpp histogram.cpp method.cpp names.cpp profile.cpp run.cpp text.cpp
    USES fmt::fmt)

add_subdirectory(json)
