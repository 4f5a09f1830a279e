jsongauge_library(formats
    SOURCES
        behaviour_json.cpp
        behaviour_text.cpp
        function_report.cpp
        history_formats.cpp
        history_table.cpp
        imported_run.cpp
        report_json.cpp
        report_text.cpp
        run_json.cpp
        series.cpp
        tables.cpp
        text_table.cpp
        imported/benchmark_name.cpp
        imported/plausibility.cpp
        readers/go_json.cpp
        readers/go_lines.cpp
        readers/go_text.cpp
        readers/google_benchmark.cpp
        readers/json_paths.cpp
        readers/k6.cpp
        readers/log_lines.cpp
        readers/other_tools.cpp
        readers/passages.cpp
        readers/pprof.cpp
        readers/readers.cpp
        readers/run_file.cpp
        readers/wrk.cpp
        writers/csv.cpp
        writers/front_matter.cpp
        writers/go_benchmarks.cpp
        writers/html.cpp
        writers/markdown.cpp
        writers/method.cpp
        writers/private_values.cpp
        writers/writers.cpp
    USES jsongauge::corpus jsongauge::json jsongauge::model jsongauge::profile jsongauge::report jsongauge::stats
        fmt::fmt)
jsongauge_embed(jsongauge_formats report.css)

# Its files share many templates, which each further batch would compile again.
set_target_properties(jsongauge_formats PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
