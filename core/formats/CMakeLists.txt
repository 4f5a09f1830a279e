jsongauge_library(formats
    SOURCES behaviour_json.cpp behaviour_text.cpp report_json.cpp report_text.cpp text_table.cpp
        function_report.cpp
        history_formats.cpp history_table.cpp
    USES jsongauge::json jsongauge::model jsongauge::report fmt::fmt)
