find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg OPTIONAL_COMPONENTS DBus)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
find_library(CMARK_EXTENSIONS cmark-gfm-extensions REQUIRED)
find_path(BOOTSTRAP_ICONS gear.svg PATH_SUFFIXES share/bootstrap-icons/svg NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(INTER_FONTS Inter-Regular.otf PATH_SUFFIXES share/fonts/opentype/inter NO_CMAKE_FIND_ROOT_PATH REQUIRED)

add_library(callsheet_ui STATIC)
callsheet_sources(callsheet_ui theme widgets widgets/controls widgets/json widgets/pictures
    transcript transcript/document widget_view chat chat/cards panels dialogs window)
target_precompile_headers(callsheet_ui PRIVATE <QtWidgets/QtWidgets>)
set_target_properties(callsheet_ui PROPERTIES AUTOMOC ON)
target_link_libraries(callsheet_ui
    PUBLIC callsheet_core Qt6::Widgets Qt6::Svg $<TARGET_NAME_IF_EXISTS:Qt6::DBus>
    PRIVATE ${CMARK_EXTENSIONS} PkgConfig::cmark)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(callsheet_ui window PREFIX / BASE ${resources} FILES
    ${resources}/icons/callsheet.svg ${resources}/widgets.qss)

# The view in Qt Widgets is built either way, so that the same tests run against both.
if(CALLSHEET_WEBENGINE)
    find_package(Qt6 6.4 REQUIRED COMPONENTS WebEngineWidgets WebChannel)
    find_file(HIGHLIGHT_JS highlight.min.js PATH_SUFFIXES share/javascript/highlight.js REQUIRED)
    callsheet_sources(callsheet_ui web_view)
    target_compile_definitions(callsheet_ui PUBLIC CALLSHEET_WEBENGINE)
    target_link_libraries(callsheet_ui PUBLIC Qt6::WebEngineWidgets Qt6::WebChannel)
    set_source_files_properties(${HIGHLIGHT_JS} PROPERTIES QT_RESOURCE_ALIAS page/highlight.js)
    qt_add_resources(callsheet_ui page PREFIX / BASE ${resources} FILES ${HIGHLIGHT_JS}
        ${resources}/page/page.html ${resources}/page/page.css ${resources}/page/page.js ${resources}/page/code.js
        ${resources}/page/wipe.js ${resources}/page/drag.js)
endif()

if(LINUX)
    # At each start the loader searches the libraries in order for 30,000 symbols, so the likeliest go first.
    set(likeliest Core Gui Widgets)
    if(CALLSHEET_WEBENGINE)
        list(APPEND likeliest Qml Quick)
    endif()
    foreach(module IN LISTS likeliest)
        get_target_property(library Qt6::${module} LOCATION)
        target_link_options(callsheet_ui INTERFACE -Wl,--push-state,--no-as-needed,${library},--pop-state)
    endforeach()
endif()

file(READ theme/icons.cpp icons_source)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS theme/icons.cpp)
string(REGEX MATCHALL "[a-z0-9-]+\\.svg" icons "${icons_source}")
list(TRANSFORM icons PREPEND ${BOOTSTRAP_ICONS}/)
qt_add_resources(callsheet_ui icons PREFIX /icons BASE ${BOOTSTRAP_ICONS} FILES ${icons})
# Not compressed, so that the fonts are used where they lie.
qt_add_resources(callsheet_ui fonts PREFIX /fonts BASE ${INTER_FONTS} OPTIONS -no-compress
    FILES ${INTER_FONTS}/Inter-Regular.otf ${INTER_FONTS}/Inter-SemiBold.otf)
