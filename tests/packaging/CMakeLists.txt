# Each test_ function of a script is a test.
foreach(subject deb install setup shell)
    set(script "${CMAKE_CURRENT_SOURCE_DIR}/${subject}_test.sh")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
    file(STRINGS "${script}" cases REGEX "^test_[a-z_]+\\(\\)")
    list(TRANSFORM cases REPLACE "^test_([a-z_]+).*" "\\1")
    foreach(case IN LISTS cases)
        add_test(NAME packaging.${subject}.${case} COMMAND bash "${script}" ${case})
        set_tests_properties(packaging.${subject}.${case} PROPERTIES
            ENVIRONMENT "BUILD_DIR=${PROJECT_BINARY_DIR}" SKIP_RETURN_CODE 77)
    endforeach()
endforeach()
