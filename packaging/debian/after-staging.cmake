# CPack runs this on the installed files, before it packs them: where Debian's policy differs from a plain prefix.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(doc "${share}/doc/jsongauge")

file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
# Every Debian system has it.
file(REMOVE "${doc}/LICENSE")
configure_file("${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${share}/lintian/overrides/jsongauge" COPYONLY)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog" "jsongauge (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Built from the source of version ${CPACK_PACKAGE_VERSION}, whose commits list the changes.\n\n"
    " -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}\n")
execute_process(COMMAND gzip -9n "${doc}/changelog" "${share}/man/man1/jsongauge.1" COMMAND_ERROR_IS_FATAL ANY)

# Whatever the packager's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
