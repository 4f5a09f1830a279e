if(JSONGAUGE_SANITIZE)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# A wing uses only those before it, and analysis only model. `packaging/lint layers` checks that.
foreach(wing model system input analysis engines measure store exchange workspace)
    add_subdirectory(${wing})
endforeach()

if(JSONGAUGE_SANITIZE)
    # Clang 19 gives the function behind fmt::format_to another symbol than it has in the system's library.
    set_property(TARGET jsongauge_store jsongauge_measure APPEND PROPERTY COMPILE_DEFINITIONS FMT_HEADER_ONLY)
    # Beast asserts that five bytes follow a last chunk's start, though it handles fewer, as a slow server may send.
    target_compile_definitions(jsongauge_generator PRIVATE BOOST_DISABLE_ASSERTS)
endif()
