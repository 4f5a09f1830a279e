set(script "${CMAKE_CURRENT_SOURCE_DIR}/setup_test.sh")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")

file(STRINGS "${script}" cases REGEX "^test_[a-z_]+\\(\\)")
list(TRANSFORM cases REPLACE "^test_([a-z_]+).*" "\\1")
foreach(case IN LISTS cases)
    add_test(NAME packaging.${case} COMMAND bash "${script}" ${case})
endforeach()
