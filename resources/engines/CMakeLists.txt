include("${PROJECT_SOURCE_DIR}/packaging/cmake/go.cmake")
include("${PROJECT_SOURCE_DIR}/packaging/cmake/on-request.cmake")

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

jsongauge_rust_engine(serde-json ORDER 21 TITLE serde_json USUAL LIBRARY serde_json VALUE serde_json::Value)
jsongauge_rust_engine(simd-json  ORDER 22 TITLE simd-json LIBRARY simd-json VALUE simd_json::OwnedValue)
jsongauge_rust_engine(sonic-rs   ORDER 23 TITLE sonic-rs LIBRARY sonic-rs VALUE sonic_rs::Value
    NEEDS "a build with target-cpu=native, which runs only on such a CPU")

jsongauge_java_engine(jackson ORDER 24 TITLE Jackson USUAL ANNOTATION "@JsonProperty(" VALUE JsonNode TOKEN TypeReference
    IMPORTS com.fasterxml.jackson.annotation.JsonProperty com.fasterxml.jackson.core.type.TypeReference
        com.fasterxml.jackson.databind.JsonNode)
jsongauge_java_engine(gson ORDER 25 TITLE Gson ANNOTATION "@SerializedName(" VALUE JsonElement TOKEN TypeToken
    IMPORTS com.google.gson.JsonElement com.google.gson.annotations.SerializedName com.google.gson.reflect.TypeToken)
jsongauge_java_engine(fastjson2 ORDER 26 TITLE fastjson2 ANNOTATION "@JSONField(name = " VALUE Object TOKEN TypeReference
    IMPORTS com.alibaba.fastjson2.TypeReference com.alibaba.fastjson2.annotation.JSONField)

jsongauge_node_engine(node ORDER 27 TITLE "JSON (Node.js)" USUAL)

jsongauge_engine_sources("${CMAKE_CURRENT_SOURCE_DIR}")

add_test(NAME engines.SonicFallback COMMAND "${CMAKE_COMMAND}"
    "-DENGINE=${JSONGAUGE_ENGINE_DIR}/sonic" "-DJSONGAUGE_GO=${JSONGAUGE_GO}"
    -P "${PROJECT_SOURCE_DIR}/tests/engines/go-test.cmake"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/sonic/fallback")
set_tests_properties(engines.SonicFallback PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: no Go")
