include("${PROJECT_SOURCE_DIR}/packaging/cmake/go.cmake")

jsongauge_go_engine(go1.26-json        ORDER 6 TOOLCHAIN go1.26.8 PACKAGE cmd/json OR_LOCAL go1.26 BASELINE)
jsongauge_go_engine(go1.27-json        ORDER 7 TOOLCHAIN go1.27.3 PACKAGE cmd/json)
jsongauge_go_engine(go1.27-json-legacy ORDER 8 TOOLCHAIN go1.27.3 PACKAGE cmd/json EXPERIMENT nojsonv2)
jsongauge_go_engine(go1.27-json-v2     ORDER 9 TOOLCHAIN go1.27.3 PACKAGE cmd/jsonv2)
