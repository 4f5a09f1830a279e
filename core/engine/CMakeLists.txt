jsongauge_library(engine
    SOURCES cache.cpp catalogue.cpp engine.cpp engine_process.cpp manifest.cpp settings_check.cpp variant.cpp
    USES jsongauge::corpus jsongauge::json jsongauge::model jsongauge::profile jsongauge::system fmt::fmt Threads::Threads)
# The engines time themselves, so -O2 would only lengthen the build.
target_compile_options(jsongauge_engine PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
