jsongauge_library(exchange UNTIMED
    SOURCES run_json.cpp export/behaviour_json.cpp export/behaviour_text.cpp export/csv.cpp export/front_matter.cpp
        export/function_report.cpp export/go_benchmarks.cpp export/history_formats.cpp export/history_table.cpp
        export/html.cpp
        export/k6_script.cpp export/markdown.cpp export/method.cpp
        export/migration_text.cpp export/private_values.cpp export/report_json.cpp
        export/report_text.cpp
        export/route_tables.cpp export/tables.cpp export/text_table.cpp export/writers.cpp import/benchmark_name.cpp
        import/go_json.cpp import/go_lines.cpp import/go_text.cpp import/google_benchmark.cpp import/imported_run.cpp
        import/json_paths.cpp import/k6.cpp import/log_lines.cpp import/other_tools.cpp import/passages.cpp
        import/plausibility.cpp import/pprof.cpp import/readers.cpp import/run_file.cpp
        import/segments.cpp import/series.cpp
        import/wrk.cpp plan/plan_fields.cpp plan/plan_read.cpp plan/plan_write.cpp
    USES jsongauge::generator jsongauge::input jsongauge::json jsongauge::measure jsongauge::model jsongauge::profile jsongauge::report
        jsongauge::stats)
jsongauge_embed(jsongauge_exchange k6/script.js)
jsongauge_embed(jsongauge_exchange report.css)
