jsongauge_library(formats
    SOURCES behaviour_json.cpp behaviour_text.cpp report_json.cpp report_text.cpp text_table.cpp
        function_report.cpp
        history_formats.cpp history_table.cpp
    USES jsongauge::corpus jsongauge::json jsongauge::model jsongauge::report fmt::fmt)

target_sources(jsongauge_formats PRIVATE
    imported/benchmark_name.cpp
    imported_run.cpp
    imported/plausibility.cpp
    writers/private_values.cpp
    readers/go_json.cpp
    readers/go_lines.cpp
    readers/go_text.cpp
    readers/google_benchmark.cpp
    readers/json_paths.cpp
    readers/k6.cpp
    readers/pprof.cpp
    readers/readers.cpp
    readers/run_file.cpp
    readers/wrk.cpp
    run_json.cpp
    series.cpp
    tables.cpp
    writers/csv.cpp
    writers/front_matter.cpp
    writers/go_benchmarks.cpp
    writers/html.cpp
    writers/markdown.cpp
    writers/method.cpp
    writers/writers.cpp)
jsongauge_embed(jsongauge_formats report.css)
