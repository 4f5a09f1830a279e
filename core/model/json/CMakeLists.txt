find_package(nlohmann_json 3.11 REQUIRED)

jsongauge_library(json
    SOURCES fields.cpp studies.cpp values.cpp
    USES jsongauge::model nlohmann_json::nlohmann_json)
jsongauge_embed(jsongauge_json presets/studies.json)
# Nothing here is timed, so more optimising would only lengthen the build.
target_compile_options(jsongauge_json PRIVATE $<$<CONFIG:Release>:-O1>)
