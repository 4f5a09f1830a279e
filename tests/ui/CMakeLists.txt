find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Test)

jsongauge_test(ui OWN_MAIN
    SOURCES export_test.cpp fixtures.cpp models_test.cpp window_test.cpp
    USES jsongauge::window Qt6::Test
    NEEDS jsongauge_engines)
