jsongauge_library(engines UNTIMED
    SOURCES approval.cpp catalogue.cpp engine.cpp engine_process.cpp manifest.cpp provision.cpp registry.cpp
        settings_check.cpp variant.cpp toolchains/build_cache.cpp toolchains/build_folder.cpp toolchains/cpp.cpp
        toolchains/go.cpp toolchains/java.cpp toolchains/javascript.cpp toolchains/records.cpp toolchains/rust.cpp
        toolchains/go_build.cpp toolchains/go_command.cpp toolchains/go_names.cpp toolchains/go_surroundings.cpp
        toolchains/go_types.cpp
        toolchains/python.cpp toolchains/toolchain.cpp
    USES jsongauge::input jsongauge::json jsongauge::model jsongauge::profile jsongauge::shape jsongauge::system
        Threads::Threads)
