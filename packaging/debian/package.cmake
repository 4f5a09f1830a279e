# The Debian package, for CPack: all that is known when the build is configured. packaging/deb makes it.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "compare JSON codecs on your own files")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "jsongauge measures C++ and Go JSON codecs side by side, in a window or from the
command line: how fast each is, how sure that is, whether it changes your data,
where its CPU time goes, and whether it still wins behind an HTTP server.

The Go codecs come ready built. Go is needed only to measure other versions of
them or your own types. Rust, Java, JavaScript and Python use your toolchain.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# With a component, it leaves the install_manifest.txt of a real installation alone.
set(CPACK_CUSTOM_INSTALL_VARIABLES CMAKE_INSTALL_COMPONENT=Unspecified)
# Only the application: see install-engines.cmake.
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, default-jdk-headless, g++, golang-go (>= 2:1.21~), libboost-json-dev, \
libsimdjson-dev, maven, nlohmann-json3-dev, nodejs, python3-venv, rapidjson-dev, rustup")

set(CPACK_JSONGAUGE_ENGINE_DIR "${JSONGAUGE_ENGINE_DIR}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/before-staging.cmake")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/after-staging.cmake")
include(CPack)
