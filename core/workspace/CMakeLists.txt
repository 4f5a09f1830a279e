jsongauge_library(workspace
    SOURCES
        continuation.cpp
        doctor.cpp
        recording.cpp
        workspace.cpp
    USES jsongauge::corpus jsongauge::engine jsongauge::measure jsongauge::model jsongauge::store
         jsongauge::study jsongauge::system
         fmt::fmt)
target_compile_definitions(jsongauge_workspace PRIVATE JSONGAUGE_VERSION="${PROJECT_VERSION}")
