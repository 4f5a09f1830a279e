# jsongauge_find_go(VARIABLE)
# The path of the go command, or an empty string: JSONGAUGE_GO where that is set and exists, else a search. Nothing is
# cached, so a Go that is installed later is found.
function(jsongauge_find_go variable)
    if(EXISTS "${JSONGAUGE_GO}")
        set(found_go "${JSONGAUGE_GO}")
    else()
        find_program(found_go go PATHS /usr/local/go/bin NO_CACHE)
    endif()
    if(NOT found_go)
        set(found_go "")
    endif()
    set(${variable} "${found_go}" PARENT_SCOPE)
endfunction()
