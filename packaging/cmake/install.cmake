# What `cmake --install` copies, once the target jsongauge is built. The folders are fixed, and not GNUInstallDirs',
# because the application finds its engines at ../libexec/jsongauge.

# jsongauge_install(SOURCE DESTINATION), both with their file's name.
function(jsongauge_install source destination)
    cmake_path(GET destination PARENT_PATH folder)
    cmake_path(GET destination FILENAME name)
    install(FILES "${source}" DESTINATION "${folder}" RENAME "${name}")
endfunction()

# jsongauge_install_licence(NAME HEADER)
# The notices of a library whose headers are compiled in, from the Debian package that holds HEADER.
function(jsongauge_install_licence name header)
    find_file(path "${header}" NO_CACHE)
    execute_process(COMMAND dpkg-query --search "${path}" OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    if(EXISTS "/usr/share/doc/${owner}/copyright")
        file(REAL_PATH "/usr/share/doc/${owner}/copyright" notices)
        jsongauge_install("${notices}" "share/doc/jsongauge/licences/c++/${name}.txt")
    else()
        install(CODE "message(WARNING \"No Debian package gives the licence of ${name}; add it before you distribute\")")
    endif()
endfunction()

# A library outside the system's folders, such as another simdjson, must still be found.
set_property(TARGET jsongauge PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS jsongauge RUNTIME DESTINATION bin)

install(CODE "set(ENGINE_DIR [[${JSONGAUGE_ENGINE_DIR}]])")
install(CODE "set(LICENCE_DIR [[${PROJECT_BINARY_DIR}/licences]])")
install(SCRIPT packaging/cmake/install-engines.cmake)

jsongauge_install(packaging/desktop/jsongauge.desktop share/applications/jsongauge.desktop)
jsongauge_install(packaging/desktop/metainfo.xml share/metainfo/local.jsongauge.jsongauge.metainfo.xml)
jsongauge_install(packaging/desktop/mime.xml share/mime/packages/jsongauge.xml)
jsongauge_install(resources/icons/jsongauge.svg share/icons/hicolor/scalable/apps/jsongauge.svg)

jsongauge_install(packaging/completion/jsongauge.bash share/bash-completion/completions/jsongauge)
jsongauge_install(packaging/completion/jsongauge.fish share/fish/vendor_completions.d/jsongauge.fish)
jsongauge_install(packaging/completion/jsongauge.zsh share/zsh/site-functions/_jsongauge)

install(FILES "${PROJECT_BINARY_DIR}/app/jsongauge.1" DESTINATION share/man/man1)
install(FILES LICENSE README.md packaging/copyright DESTINATION share/doc/jsongauge)
install(DIRECTORY docs DESTINATION share/doc/jsongauge)

jsongauge_install_licence(boost boost/version.hpp)
jsongauge_install_licence(fmt fmt/core.h)
jsongauge_install_licence(nlohmann-json nlohmann/json.hpp)
jsongauge_install_licence(protozero protozero/pbf_reader.hpp)
jsongauge_install_licence(rapidjson rapidjson/rapidjson.h)
jsongauge_install_licence(simdjson simdjson.h)
