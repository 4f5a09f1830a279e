find_package(nlohmann_json 3.11 REQUIRED)

jsongauge_library(json UNTIMED
    SOURCES fields.cpp studies.cpp values.cpp
    USES jsongauge::model nlohmann_json::nlohmann_json)
jsongauge_embed(jsongauge_json presets/studies.json)
