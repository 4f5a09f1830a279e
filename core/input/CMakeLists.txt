find_package(ZLIB REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

jsongauge_library(input
    SOURCES bodies.cpp decompress.cpp diagnose.cpp encoding.cpp event_stream.cpp folder.cpp har.cpp load.cpp read.cpp
        resource.cpp
        routes.cpp
        samples.cpp scale.cpp sniff.cpp study_corpora.cpp survey.cpp walk.cpp
    USES jsongauge::json jsongauge::model jsongauge::system Boost::json PkgConfig::RapidJSON PkgConfig::xxhash
        PkgConfig::zstd simdjson::simdjson Threads::Threads ZLIB::ZLIB)
# Each sets a macro before it includes its library.
set_source_files_properties(decompress.cpp survey.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(shape)
