find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)

set(CMAKE_AUTOMOC ON)
# The time goes into Qt's own code, so more optimisation would only slow the build.
add_compile_options($<$<NOT:$<CONFIG:Debug>>:-O1>)
# clang-tidy reads these commands, and cannot use a header that GCC precompiled.
add_compile_options(-Wno-ignored-gch)

jsongauge_library(charts
    SOURCES
        charts/axis_ticker.cpp
        charts/chart.cpp
        charts/chart_list.cpp
        charts/cpu_chart.cpp
        charts/highlight.h
        charts/latency_chart.cpp
        charts/marks.cpp
        charts/row_chart.cpp
        charts/throughput_chart.cpp
        export/figure.cpp
        export/image_export.cpp
        export/image_formats.cpp
        style/text.cpp
        style/theme.cpp
    USES jsongauge::report jsongauge::system Qt6::Widgets Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(jsongauge_charts PRIVATE precompiled.h)
