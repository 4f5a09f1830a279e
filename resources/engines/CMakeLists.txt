include("${PROJECT_SOURCE_DIR}/packaging/cmake/go.cmake")

add_subdirectory(cpp)

jsongauge_go_engine(go1.26-json ORDER 6 TITLE "encoding/json (Go 1.26)" USUAL
    TOOLCHAIN go1.26.8 PACKAGE cmd/json OR_LOCAL go1.26 BASELINE)
jsongauge_go_engine(go1.27-json ORDER 7 TITLE "encoding/json (Go 1.27)"
    TOOLCHAIN go1.27.3 PACKAGE cmd/json)
jsongauge_go_engine(go1.27-json-legacy ORDER 8 TITLE "encoding/json (1.27, old code)"
    TOOLCHAIN go1.27.3 PACKAGE cmd/json EXPERIMENT nojsonv2)
jsongauge_go_engine(go1.27-json-v2 ORDER 9 TITLE "encoding/json/v2"
    TOOLCHAIN go1.27.3 PACKAGE cmd/jsonv2)

set(sonic_needs "an amd64 or arm64 CPU, and a release of Go that it supports")
jsongauge_go_engine(sonic ORDER 10 TITLE "Sonic" NEEDS "${sonic_needs}"
    TOOLCHAIN go1.27.3 MODULE sonic PACKAGE cmd/default)
jsongauge_go_engine(sonic-fastest ORDER 11 TITLE "Sonic (ConfigFastest)" NEEDS "${sonic_needs}"
    TOOLCHAIN go1.27.3 MODULE sonic PACKAGE cmd/fastest)
jsongauge_go_engine(goccy ORDER 12 TITLE "goccy/go-json"
    TOOLCHAIN go1.27.3 MODULE goccy PACKAGE .)
jsongauge_go_engine(jsoniter ORDER 13 TITLE "jsoniter (compatible)"
    TOOLCHAIN go1.27.3 MODULE jsoniter PACKAGE .)
jsongauge_go_engine(segmentio ORDER 14 TITLE "segmentio/encoding"
    TOOLCHAIN go1.27.3 MODULE segmentio PACKAGE .)
# An engine keeps its place, which also chooses its colour.
jsongauge_go_engine(sonic-std ORDER 18 TITLE "Sonic (ConfigStd)" NEEDS "${sonic_needs}"
    TOOLCHAIN go1.27.3 MODULE sonic PACKAGE cmd/std)
jsongauge_go_engine(jsoniter-default ORDER 19 TITLE "jsoniter (default)"
    TOOLCHAIN go1.27.3 MODULE jsoniter PACKAGE cmd/default)

jsongauge_python_engine(python-json ORDER 15 TITLE json USUAL LIBRARY json)
jsongauge_python_engine(orjson      ORDER 16 TITLE orjson LIBRARY orjson VERSION 3.13.0)
jsongauge_python_engine(msgspec     ORDER 17 TITLE msgspec LIBRARY msgspec VERSION 0.23.0)

jsongauge_engine_sources("${CMAKE_CURRENT_SOURCE_DIR}")

add_test(NAME engines.SonicFallback COMMAND "${CMAKE_COMMAND}"
    "-DENGINE=${JSONGAUGE_ENGINE_DIR}/sonic" "-DJSONGAUGE_GO=${JSONGAUGE_GO}"
    -P "${PROJECT_SOURCE_DIR}/tests/engines/go-test.cmake"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/sonic/fallback")
set_tests_properties(engines.SonicFallback PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: no Go")
