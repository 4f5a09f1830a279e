jsongauge_library(workspace
    SOURCES continuation.cpp doctor.cpp engine_needs.cpp exporting.cpp history.cpp importing.cpp own_engines.cpp
        plan_union.cpp recording.cpp relative_variants.cpp repetition.cpp
        service_profile.cpp
        serving.cpp workspace.cpp
    USES jsongauge::engines jsongauge::exchange jsongauge::input jsongauge::json jsongauge::measure jsongauge::model
        jsongauge::report jsongauge::store jsongauge::system)
target_compile_definitions(jsongauge_workspace PRIVATE JSONGAUGE_VERSION="${PROJECT_VERSION}")

# Its files share many templates, which each further batch would compile again.
set_target_properties(jsongauge_workspace PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# The other targets do its work, so more optimising would only lengthen the build.
target_compile_options(jsongauge_workspace PRIVATE $<$<CONFIG:Release>:-O1>)
