set_target_properties(stowage PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME Stowage
    MACOSX_BUNDLE_GUI_IDENTIFIER app.stowage.Stowage
    MACOSX_BUNDLE_BUNDLE_VERSION "${PROJECT_VERSION}"
    MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}"
    MACOSX_BUNDLE_ICON_FILE stowage.icns)

# The command line lives in the bundle too, where it finds the frameworks and the window finds it.
set(contents stowage.app/Contents)
install(TARGETS stowage BUNDLE DESTINATION .)
install(TARGETS stowage-cli DESTINATION ${contents}/MacOS)
install(FILES macos/stowage.icns "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${contents}/Resources)
# macdeployqt leaves out Qt's own texts, such as Cancel.
file(GLOB qt_texts "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_de.qm"
    "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm")
install(FILES ${qt_texts} DESTINATION ${contents}/translations)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\"
    \"\${CMAKE_INSTALL_PREFIX}/stowage.app\" \"-executable=\${CMAKE_INSTALL_PREFIX}/${contents}/MacOS/stowage-cli\"
    -codesign=-)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Stowage)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
