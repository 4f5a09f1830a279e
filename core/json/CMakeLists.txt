find_package(nlohmann_json 3.11 REQUIRED)

jsongauge_library(json
    SOURCES method_json.cpp plan_text.cpp values.cpp
    USES jsongauge::model nlohmann_json::nlohmann_json)
