find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Test)

jsongauge_test(ui OWN_MAIN
    SOURCES accessibility_test.cpp codec_charts_test.cpp colors_test.cpp engines_test.cpp explorer_test.cpp
        export_test.cpp fixtures.cpp formats_test.cpp history_test.cpp load_charts_test.cpp load_form_test.cpp
        machine_test.cpp matrix_test.cpp models_test.cpp question_test.cpp window_test.cpp
    USES jsongauge::mock_server jsongauge::window Qt6::Test
    NEEDS jsongauge_engine_programs)

add_executable(drag_source drag_source.cpp)
target_link_libraries(drag_source PRIVATE jsongauge::system Qt6::Gui)
add_executable(paste_target paste_target.cpp)
target_link_libraries(paste_target PRIVATE Qt6::Gui)

jsongauge_test(screen
    SOURCES new_user_test.cpp screen.cpp
    USES jsongauge::charts
    NEEDS jsongauge jsongauge_engine_programs drag_source paste_target)
target_compile_definitions(screen_test PRIVATE
    JSONGAUGE_EXECUTABLE="$<TARGET_FILE:jsongauge>"
    JSONGAUGE_DRAG_SOURCE="$<TARGET_FILE:drag_source>"
    JSONGAUGE_PASTE_TARGET="$<TARGET_FILE:paste_target>")
