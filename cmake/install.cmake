# `make install` and `make package`.
include(GNUInstallDirs)

string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
# Debian wants an address, and the project has no mailbox.
set(maintainer "The eggog authors <noreply@eggog.invalid>")
file(CONFIGURE OUTPUT changelog CONTENT "eggog (${PROJECT_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md in this folder.

 -- ${maintainer}  ${today}
")

add_custom_command(OUTPUT eggog.1.gz eggog.bash eggog.zsh changelog.gz
    COMMAND manual man >eggog.1
    COMMAND manual bash >eggog.bash
    COMMAND manual zsh >eggog.zsh
    COMMAND gzip -9nkf eggog.1 changelog
    DEPENDS manual ${CMAKE_BINARY_DIR}/changelog)
add_custom_target(manuals DEPENDS eggog.1.gz eggog.bash eggog.zsh changelog.gz)

install(TARGETS eggog)
install(FILES ${CMAKE_BINARY_DIR}/eggog.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_BINARY_DIR}/eggog.bash RENAME eggog
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${CMAKE_BINARY_DIR}/eggog.zsh RENAME _eggog
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/eggog)
install(DIRECTORY data/courses data/matrices data/tickets
    DESTINATION ${CMAKE_INSTALL_DATADIR}/eggog/examples)
file(GLOB top_pages CONFIGURE_DEPENDS *.md)
install(FILES ${top_pages} LICENSE ${CMAKE_BINARY_DIR}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
# The pages link to the examples as they lie in the sources.
file(RELATIVE_PATH examples ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_DATADIR}/eggog/examples)
file(CREATE_LINK ${examples} ${GENERATED}/examples SYMBOLIC)
install(FILES ${GENERATED}/examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Soviet programmable calculators and their games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "An exact B3-34 and MK-61 that needs no ROM, the games of the 1980s for the
terminal and the browser, solvers that play them perfectly, and BASIC with
a compiler for the calculators.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education) # `games` is for /usr/games, which not every PATH has
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3) # for examples/players
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
