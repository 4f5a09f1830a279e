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

# The folder beside the engines that is the include path of a shape's build.
set(JSONGAUGE_SHAPE_INCLUDE cpp)

# Sets `recipe` to the members of a manifest that say how to compile `source` for a shape, as `target` is compiled.
# Nothing is linked: the shared object takes its library from the engine that loads it.
function(jsongauge_shape_recipe target library source package)
    separate_arguments(build_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")
    set(flags -std=c++${CMAKE_CXX_STANDARD} ${build_flags} ${JSONGAUGE_ENGINE_FLAGS}
        -shared -fPIC -fvisibility=hidden -fno-semantic-interposition)
    get_property(own TARGET ${target} PROPERTY COMPILE_DEFINITIONS)
    get_property(definitions TARGET ${library} PROPERTY INTERFACE_COMPILE_DEFINITIONS)
    get_property(folders TARGET ${library} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
    list(APPEND definitions ${own})
    list(FILTER definitions EXCLUDE REGEX "\\$<")  # Those that depend on a build's options.
    list(TRANSFORM definitions PREPEND -D)
    list(REMOVE_ITEM folders ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
    list(TRANSFORM folders PREPEND -I)
    list(APPEND flags ${definitions} ${folders})
    list(TRANSFORM flags REPLACE "[\\\"]" "\\\\\\0")
    list(JOIN flags "\", \"" flags)
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE here)
    string(CONCAT recipe "\"include\": \"${JSONGAUGE_SHAPE_INCLUDE}\", "
        "\"shape\": \"${JSONGAUGE_SHAPE_INCLUDE}/${here}/${source}\", "
        "\"package\": \"${package}\", \"flags\": [\"${flags}\"]")
    return(PROPAGATE recipe)
endfunction()

# jsongauge_codec(ID ORDER n TITLE text [USUAL] USES target SOURCES file... [DEFINES macro...]
#                 [SHAPE file PACKAGE name] [UNLESS_FOUND text])
# One C++ codec, in an executable of its own, so that linking another cannot move its code. The SOURCES are in
# libraries/, and one of them registers ID with a CodecRegistration. The application compiles SHAPE for a user's
# structs, with the headers of the Debian PACKAGE. UNLESS_FOUND makes the library optional, and says why the engine is
# unavailable when its target does not exist.
function(jsongauge_codec id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "USUAL" "ORDER;TITLE;USES;SHAPE;PACKAGE;UNLESS_FOUND" "SOURCES;DEFINES")
    set(recipe "")
    if(arg_UNLESS_FOUND AND NOT TARGET ${arg_USES})
        set(start "\"unavailable\": \"${arg_UNLESS_FOUND}\"")
    else()
        set(start "\"command\": [\"./jsongauge-${id}\", \"${id}\"]")
        list(TRANSFORM arg_SOURCES PREPEND libraries/)
        add_executable(jsongauge-${id} ${arg_SOURCES})
        target_link_libraries(jsongauge-${id} PRIVATE jsongauge_worker_main ${arg_USES})
        target_compile_definitions(jsongauge-${id} PRIVATE ${arg_DEFINES})
        target_include_directories(jsongauge-${id} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/quoted")
        set_target_properties(jsongauge-${id} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${JSONGAUGE_ENGINE_DIR}")
        add_dependencies(jsongauge_engine_programs jsongauge-${id})
        if(arg_SHAPE)
            jsongauge_shape_recipe(jsongauge-${id} ${arg_USES} libraries/${arg_SHAPE} ${arg_PACKAGE})
        endif()
    endif()
    jsongauge_about()
    file(GENERATE OUTPUT "${JSONGAUGE_ENGINE_DIR}/${id}.json"
        CONTENT "{\"id\": \"${id}\", ${about}, ${start}, \"cpp\": {${recipe}}, \"order\": ${arg_ORDER}}\n")
endfunction()

# jsongauge_shape_sources(FILE...)
# Copies each FILE beside the engines, so that a shape can be built where there is no source tree.
function(jsongauge_shape_sources)
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE here)
    foreach(file IN LISTS ARGN)
        configure_file("${file}" "${JSONGAUGE_ENGINE_DIR}/${JSONGAUGE_SHAPE_INCLUDE}/${here}/${file}" COPYONLY)
    endforeach()
endfunction()

# jsongauge_engine_sources(FOLDER)
# Puts FOLDER beside the engines as `sources`, so that variants can be built where there is no source tree.
function(jsongauge_engine_sources folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.go" "${folder}/go.*" "${folder}/*.py"
        "${folder}/*.rs" "${folder}/Cargo.*" "${folder}/*.java" "${folder}/*.xml" "${folder}/*.options" "${folder}/*.js")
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
