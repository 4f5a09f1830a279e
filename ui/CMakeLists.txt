find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)

set(CMAKE_AUTOMOC ON)

jsongauge_library(charts UNTIMED
    SOURCES
        charts/axis_ticker.cpp
        charts/change_chart.cpp
        charts/chart.cpp
        charts/chart_list.cpp
        charts/codec_tabs.cpp
        charts/cpu_chart.cpp
        charts/flame.cpp
        charts/flame_chart.cpp
        charts/flame_drawing.cpp
        charts/grid_heading.cpp
        charts/highlight.h
        charts/history_chart.cpp
        charts/label_layout.cpp
        charts/latency_chart.cpp
        charts/line_chart.cpp
        charts/marks.cpp
        charts/memory_chart.cpp
        charts/overview_chart.cpp
        charts/percentile_chart.cpp
        charts/plot_drawing.cpp
        charts/row_chart.cpp
        charts/series.cpp
        charts/sweep_chart.cpp
        charts/throughput_chart.cpp
        charts/time_chart.cpp
        charts/timeline_chart.cpp
        charts/tradeoff_chart.cpp
        charts/trend_chart.cpp
        export/banded_image.cpp
        export/figure.cpp
        export/footnotes.cpp
        export/history_export.cpp
        export/illustrations.cpp
        export/image_export.cpp
        export/image_formats.cpp
        export/offscreen.cpp
        style/condition_text.cpp
        style/load_text.cpp
        style/text.cpp
        style/theme.cpp
    USES jsongauge::exchange jsongauge::report jsongauge::system Qt6::Widgets Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)

jsongauge_library(window UNTIMED
    SOURCES
        control/forecaster.cpp
        control/inputs.cpp
        control/job_lane.cpp
        control/load_request.cpp
        control/run_queue.cpp
        control/store_reader.cpp
        control/study_request.cpp
        engines/engine_commands.cpp
        engines/engine_list.cpp
        engines/engines_dialog.cpp
        engines/forms.cpp
        engines/language_set_up.cpp
        engines/task_log.cpp
        explorer/explorer.cpp
        explorer/explorer_bar.cpp
        explorer/flame_graph.cpp
        explorer/function_model.cpp
        explorer/function_view.cpp
        export/export_dialog.cpp
        export/image_commands.cpp
        export/report_commands.cpp
        history/cell_history_dialog.cpp
        history/history_commands.cpp
        history/history_panel.cpp
        history/plan_commands.cpp
        history/run_dialogs.cpp
        history/run_list.cpp
        import/import_bar.cpp
        load/engines_form.cpp
        load/load_commands.cpp
        load/load_dialog.cpp
        load/service_form.cpp
        load/traffic_form.cpp
        models/behaviour_model.cpp
        models/corpus_model.cpp
        models/engine_model.cpp
        models/history_model.cpp
        models/result_columns.cpp
        models/result_model.cpp
        plan/baseline_box.cpp
        plan/plan_panel.cpp
        plan/question_bar.cpp
        plan/weights_dialog.cpp
        session/choices.cpp
        session/commands.cpp
        session/session.cpp
        views/answer_card.cpp
        views/behaviour_view.cpp
        views/chart_panel.cpp
        views/chart_table.cpp
        views/details_panel.cpp
        views/drawer.cpp
        views/group_switcher.cpp
        views/language_tabs.cpp
        views/page_list.cpp
        views/report_view.cpp
        views/result_table.cpp
        views/worth_dialog.cpp
        views/data_page.cpp
        views/load_page.cpp
        widgets/dialogs.cpp
        widgets/fields.cpp
        widgets/folders.cpp
        widgets/item_views.cpp
        widgets/table.cpp
        widgets/widgets.cpp
        window/appearance.cpp
        window/banner.cpp
        window/doctor_dialog.cpp
        window/help_commands.cpp
        window/input_commands.cpp
        window/main_window.cpp
        window/preset_commands.cpp
        window/run_window.cpp
        window/status_bar.cpp
        window/welcome.cpp
    USES jsongauge::charts jsongauge::input jsongauge::json jsongauge::workspace)
qt_add_resources(windowResources "${PROJECT_SOURCE_DIR}/resources/window.qrc")
set_source_files_properties(${windowResources} PROPERTIES SKIP_AUTOGEN ON)
target_sources(jsongauge_window PRIVATE ${windowResources})
target_compile_definitions(jsongauge_window PRIVATE JSONGAUGE_VERSION="${PROJECT_VERSION}")
