find_package(ZLIB REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)

jsongauge_library(profile
    SOURCES categories.cpp category_rules.cpp owners.cpp read_folded.cpp read_pprof.cpp
        call_tree.cpp flame_layout.cpp function_rows.cpp write.cpp
    USES jsongauge::model fmt::fmt ZLIB::ZLIB)
target_include_directories(jsongauge_profile SYSTEM PRIVATE "${PROTOZERO_INCLUDE_DIR}")
jsongauge_embed(jsongauge_profile cpu-categories.txt)
