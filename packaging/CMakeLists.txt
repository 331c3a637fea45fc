set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/callsheet)
install(FILES NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Installs the notice that came with a library's Debian package or vcpkg port.
function(callsheet_notice name debian_package)
    find_file(CALLSHEET_NOTICE_${name} copyright PATH_SUFFIXES share/doc/${debian_package} share/${name})
    if(CALLSHEET_NOTICE_${name})
        file(REAL_PATH ${CALLSHEET_NOTICE_${name}} notice)
        install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
    else()
        message(WARNING "The licence of ${name} was not found. Add it by hand to anything that you distribute.")
    endif()
endfunction()

callsheet_notice(nlohmann-json nlohmann-json3-dev)
callsheet_notice(qcoro qcoro-qt6-dev)
callsheet_notice(tl-expected libexpected-dev)
callsheet_notice(valijson libvalijson-dev)
if(NOT TARGET callsheet)
    return()
endif()
callsheet_notice(highlight.js libjs-highlight.js)

if(WIN32 OR APPLE)
    # Untested. There Qt is not part of the system, so it is copied beside the programs.
    qt_generate_deploy_app_script(TARGET callsheet FILENAME_VARIABLE deploy NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deploy})
    return()
endif()

install(FILES callsheet.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES callsheet.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo
    RENAME app.callsheet.callsheet.metainfo.xml)
install(FILES ../resources/icons/callsheet.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME callsheet)
set(CPACK_PACKAGE_CONTACT "Callsheet maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop chat in which Gemini drives the Unreal Editor")
set(CPACK_PACKAGE_DESCRIPTION "Callsheet connects Gemini to the Unreal Editor's MCP server. This package has
the window, callsheet, and the same agent for the terminal, callsheet-cli.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, libqt6sql6-sqlite, libqt6svg6, libqt6webenginecore6-bin, libsecret-1-0, \
qt6-image-formats-plugins, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland, fonts-dejavu-core")
include(CPack)
