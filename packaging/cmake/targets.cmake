add_library(jsongauge_options INTERFACE)
target_include_directories(jsongauge_options INTERFACE "${PROJECT_SOURCE_DIR}")
# Designated initialisers leave fields at their defaults on purpose.
target_compile_options(jsongauge_options INTERFACE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${JSONGAUGE_WERROR}>:-Werror>)

# jsongauge_library(NAME [UNTIMED] SOURCES file... USES target...)
# One folder of the tree as the target jsongauge::NAME. USES names all that it may depend on.
# No measurement includes UNTIMED code, so -O2 would only lengthen its build. Below -O1, users would wait for it.
function(jsongauge_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UNTIMED" "" "SOURCES;USES")
    add_library(jsongauge_${name} STATIC ${arg_SOURCES})
    add_library(jsongauge::${name} ALIAS jsongauge_${name})
    target_link_libraries(jsongauge_${name} PUBLIC jsongauge_options ${arg_USES})
    if(arg_UNTIMED)
        target_compile_options(jsongauge_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# jsongauge_embed(TARGET FILE)
# Makes the text of resources/FILE a string literal that TARGET's sources get with #include "resources/FILE.inc".
function(jsongauge_embed target file)
    set(source "${PROJECT_SOURCE_DIR}/resources/${file}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    file(READ "${source}" text)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/resources/${file}.inc"
        CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    target_include_directories(${target} PRIVATE "${PROJECT_BINARY_DIR}/embedded")
endfunction()
