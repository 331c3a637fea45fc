# An object library, so that the linker keeps the resources although nothing names them.
add_library(callsheet_data OBJECT)
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    demo/*.json toolsets/*.json tool-kits/*.json prompts/*.md guides/*.md plugin/*.py plugin/*.uplugin )
set(generated ${CMAKE_CURRENT_BINARY_DIR}/data.qrc)
list(APPEND data editor.json gameplay-nodes.json level-tools.json material-nodes.json models.json served-tools.json
    widgets.json)
list(TRANSFORM data REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
list(JOIN data "\n" files)
file(CONFIGURE OUTPUT ${generated} CONTENT "<RCC><qresource>\n${files}\n</qresource></RCC>\n")
qt_add_resources(compiled ${generated})
target_sources(callsheet_data PRIVATE ${compiled})
target_link_libraries(callsheet_data PRIVATE Qt6::Core)
