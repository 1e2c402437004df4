set(share "${CMAKE_INSTALL_DATAROOTDIR}")
if(NOT STOWAGE_SANITIZE) # the system that gets the package may have an older C++ library than the compiler's
    target_link_options(stowage PRIVATE -static-libstdc++)
    target_link_options(stowage-cli PRIVATE -static-libstdc++)
endif()
install(TARGETS stowage stowage-cli)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${share}/doc/stowage" RENAME copyright)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${share}/doc/stowage")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${share}/doc/stowage")
install(FILES linux/stowage.desktop DESTINATION "${share}/applications")
install(FILES linux/app.stowage.Stowage.metainfo.xml DESTINATION "${share}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/stowage.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")

# Completions and man pages come from the programs' own --help, so they cannot fall behind.
foreach(program stowage stowage-cli) # bash looks for each by its name
    install(FILES linux/completion.bash DESTINATION "${share}/bash-completion/completions" RENAME ${program})
endforeach()
install(FILES linux/completion.zsh DESTINATION "${share}/zsh/vendor-completions" RENAME _stowage)
find_program(HELP2MAN help2man)
if(HELP2MAN)
    foreach(program stowage stowage-cli)
        add_custom_command(OUTPUT ${program}.1.gz DEPENDS ${program} linux/manual.h2m VERBATIM
            COMMAND "${CMAKE_COMMAND}" -E env QT_QPA_PLATFORM=offscreen "HOME=${CMAKE_CURRENT_BINARY_DIR}"
                "${HELP2MAN}" --no-info --name "a client for Kubernetes and its storage" --output ${program}.1
                --version-string ${PROJECT_VERSION} --include "${CMAKE_CURRENT_SOURCE_DIR}/linux/manual.h2m" "$<TARGET_FILE:${program}>"
            COMMAND gzip -9nf ${program}.1)
        install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" OPTIONAL)
    endforeach()
    add_custom_target(man-pages DEPENDS stowage.1.gz stowage-cli.1.gz)
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, ca-certificates, libsecret-1-0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnome-keyring | kwalletmanager | keepassxc, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
