find_package(nlohmann_json 3.11 REQUIRED)

jsongauge_test(shape SOURCES shape_test.cpp USES jsongauge::engines nlohmann_json::nlohmann_json)
