jsongauge_library(workspace UNTIMED
    SOURCES continuation.cpp doctor.cpp engine_needs.cpp exporting.cpp history.cpp importing.cpp own_engines.cpp
        plan_union.cpp recording.cpp relative_variants.cpp repetition.cpp
        service_profile.cpp
        serving.cpp workspace.cpp
    USES jsongauge::engines jsongauge::exchange jsongauge::input jsongauge::json jsongauge::measure jsongauge::model
        jsongauge::report jsongauge::store jsongauge::system)
target_compile_definitions(jsongauge_workspace PRIVATE JSONGAUGE_VERSION="${PROJECT_VERSION}")
