# Everything that the application starts as an engine.
add_custom_target(jsongauge_engine_programs ALL)

# They follow the build type's flags and override them, so a debug build measures what a release does.
# -g1 changes no code; it lets the profiler name inlined functions.
set(JSONGAUGE_ENGINE_FLAGS -O3 -DNDEBUG -g1)

# Sets `about` to the members of a manifest that its caller's TITLE, NEEDS and USUAL arguments stand for.
macro(jsongauge_about)
    set(about "\"title\": \"${arg_TITLE}\", \"needs\": \"${arg_NEEDS}\"")
    if(arg_USUAL)
        string(APPEND about ", \"usual\": true")
    endif()
endmacro()

# jsongauge_manifest(FOLDER ID ORDER PROGRAM)
# Writes the manifest of a C++ engine that starts as `PROGRAM ID`.
function(jsongauge_manifest folder id order program)
    jsongauge_about()
    file(GENERATE OUTPUT "${folder}/${id}.json" CONTENT
        "{\"id\": \"${id}\", ${about}, \"command\": [\"${program}\", \"${id}\"], \"cpp\": {}, \"order\": ${order}}\n")
endfunction()

# jsongauge_codec(ID ORDER n TITLE text [USUAL] USES target... SOURCES file...)
# One C++ codec, in an executable of its own, so that linking another cannot move its code. The SOURCES are in
# libraries/, and one of them registers ID with a CodecRegistration.
function(jsongauge_codec id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "USUAL" "ORDER;TITLE" "SOURCES;USES")
    list(TRANSFORM arg_SOURCES PREPEND libraries/)
    add_executable(jsongauge-${id} ${arg_SOURCES})
    target_link_libraries(jsongauge-${id} PRIVATE jsongauge_worker_main ${arg_USES})
    target_include_directories(jsongauge-${id} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/quoted")
    set_target_properties(jsongauge-${id} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${JSONGAUGE_ENGINE_DIR}")
    add_dependencies(jsongauge_engine_programs jsongauge-${id})
    jsongauge_manifest("${JSONGAUGE_ENGINE_DIR}" ${id} ${arg_ORDER} ./jsongauge-${id})
endfunction()

# jsongauge_python_engine(ID ORDER n TITLE text [USUAL] LIBRARY name [VERSION pinned])
# Only a manifest: the application sets the engine up on request. A library without a version is part of Python.
function(jsongauge_python_engine id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "USUAL" "ORDER;TITLE;LIBRARY;VERSION" "")
    jsongauge_about()
    set(recipe "\"script\": \"sources/python/engine.py\"")
    string(APPEND recipe ", \"library\": \"${arg_LIBRARY}\", \"version\": \"${arg_VERSION}\"")
    file(GENERATE OUTPUT "${JSONGAUGE_ENGINE_DIR}/${id}.json"
        CONTENT "{\"id\": \"${id}\", ${about}, \"python\": {${recipe}}, \"order\": ${arg_ORDER}}\n")
endfunction()

# jsongauge_engine_sources(FOLDER)
# Puts FOLDER beside the engines as `sources`, so that variants can be built where there is no source tree.
function(jsongauge_engine_sources folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.go" "${folder}/go.*" "${folder}/*.py")
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/sources.stamp")
    add_custom_command(OUTPUT "${stamp}" DEPENDS ${sources} COMMENT "Copying the engines' sources" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E rm -rf "${JSONGAUGE_ENGINE_DIR}/sources"
        COMMAND "${CMAKE_COMMAND}" -E copy_directory "${folder}" "${JSONGAUGE_ENGINE_DIR}/sources"
        COMMAND "${CMAKE_COMMAND}" -E rm -rf "${JSONGAUGE_ENGINE_DIR}/sources/cpp"
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}")
    add_custom_target(jsongauge_engine_sources DEPENDS "${stamp}")
    add_dependencies(jsongauge_engine_programs jsongauge_engine_sources)
endfunction()

# jsongauge_quote_sources(TARGET FILE...)
# Makes the text of each FILE a string literal that TARGET's sources get with #include "FILE.inc", for copied code.
function(jsongauge_quote_sources target)
    foreach(file IN LISTS ARGN)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        file(READ "${file}" text)
        file(CONFIGURE OUTPUT "quoted/${file}.inc" CONTENT "R\"quoted(@text@)quoted\"\n" @ONLY)
    endforeach()
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/quoted")
endfunction()
