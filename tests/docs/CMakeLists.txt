# Python is looked up when the tests run, so that a build needs none.
function(jsongauge_docs_test name script)
    add_test(NAME docs.${name} COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}"
        "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}" ${ARGN})
    set_tests_properties(docs.${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
foreach(page IN LISTS pages)
    cmake_path(GET page STEM name)
    jsongauge_docs_test(${name} check.py "${page}")
endforeach()
jsongauge_docs_test(nothing_is_left_out check.py)
jsongauge_docs_test(planted_mistakes_fail planted_test.py)
