# Copies the licences of all that is linked into the Go engine PROGRAM to the folder LICENCES, as the program itself
# lists it. go.cmake runs this script after each build, when the module cache is sure to hold the sources.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/go-environment.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/go-find.cmake")

# Sets `output` in the caller.
function(ask_go)
    cmake_path(GET PROGRAM PARENT_PATH folder)
    execute_process(COMMAND "${go}" ${ARGN} WORKING_DIRECTORY "${folder}"
        OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    return(PROPAGATE output)
endfunction()

# Joins the licence files of `folder` in one text.
function(keep_licences name folder)
    set(text "")
    foreach(file IN LISTS ARGN)
        file(READ "${folder}/${file}" content)
        string(APPEND text "==== ${name}: ${file}\n\n${content}\n")
    endforeach()
    if(text STREQUAL "")
        message(WARNING "${name} has no licence file in ${folder}")
        return()
    endif()
    string(REPLACE "/" "_" name "${name}")
    file(WRITE "${LICENCES}/${name}.txt" "${text}")
endfunction()

file(REMOVE_RECURSE "${LICENCES}")
if(NOT EXISTS "${PROGRAM}")
    return()
endif()

jsongauge_find_go(go)
set(ENV{GOTOOLCHAIN} local)
ask_go(version -m "${PROGRAM}")
# The project's own harness has no sum.
string(REGEX MATCHALL "\t(dep|=>)\t[^\t\n]+\t[^\t\n]+\th1:" modules "${output}")
string(REGEX MATCH "^[^\n]*: (go[0-9.]+(rc[0-9]+)?)" line "${output}")
set(release "${CMAKE_MATCH_1}")

set(ENV{GOTOOLCHAIN} "${release}")
ask_go(env GOROOT)
file(GLOB files RELATIVE "${output}" "${output}/LICENSE" "${output}/PATENTS")
if(NOT files AND release MATCHES "^go([0-9]+\\.[0-9]+)")
    # Debian's own Go keeps them apart.
    set(output "/usr/share/doc/golang-${CMAKE_MATCH_1}-go")
    file(GLOB files RELATIVE "${output}" "${output}/copyright")
endif()
keep_licences("${release}" "${output}" ${files})

ask_go(env GOMODCACHE)
set(cache "${output}")
foreach(module IN LISTS modules)
    string(REGEX REPLACE "^\t[^\t]+\t([^\t]+)\t([^\t]+).*" "\\1@\\2" module "${module}")
    # The cache spells a capital as ! and its small letter.
    string(REGEX REPLACE "[A-Z]" "!\\0" folder "${module}")
    string(TOLOWER "${folder}" folder)
    set(folder "${cache}/${folder}")
    file(GLOB_RECURSE files RELATIVE "${folder}" "${folder}/*")
    list(FILTER files INCLUDE REGEX "(^|/)(LICEN[CS]E|Licen[cs]e|COPYING|NOTICE|PATENTS)[^/]*$")
    list(FILTER files EXCLUDE REGEX "(^|/)testdata/")
    keep_licences("${module}" "${folder}" ${files})
endforeach()
