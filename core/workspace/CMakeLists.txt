jsongauge_library(workspace
    SOURCES
        continuation.cpp
        doctor.cpp
        exporting.cpp
        engine_needs.cpp
        own_engines.cpp
        history.cpp
        plan_fields.cpp
        plan_read.cpp
        plan_union.cpp
        plan_write.cpp
        recording.cpp
        relative_variants.cpp
        repetition.cpp
        importing.cpp
        workspace.cpp
    USES jsongauge::corpus jsongauge::engine jsongauge::measure jsongauge::model jsongauge::store
         jsongauge::formats jsongauge::provision jsongauge::study jsongauge::system
         jsongauge::json jsongauge::load jsongauge::report fmt::fmt)
target_compile_definitions(jsongauge_workspace PRIVATE JSONGAUGE_VERSION="${PROJECT_VERSION}")
