# An object library, so that the linker keeps the resources although nothing names them.
add_library(callsheet_data OBJECT)
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    demo/*.json eval/*.json toolsets/*.json tool-kits/*.json prompts/*.md guides/*.md plugin/*.py
    plugin/*.uplugin)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/data.qrc)
list(APPEND data editor.json gameplay-nodes.json level-tools.json material-nodes.json models.json self-test.json
    served-tools.json widgets.json)
list(TRANSFORM data REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
list(JOIN data "\n" files)
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
set(spanish ${CMAKE_CURRENT_BINARY_DIR}/callsheet_es.qm)
add_custom_command(OUTPUT ${spanish} DEPENDS translations/callsheet_es.ts
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/translations/callsheet_es.ts -qm ${spanish})
string(APPEND files "\n<file alias=\"translations/callsheet_es.qm\">${spanish}</file>")
file(CONFIGURE OUTPUT ${generated} CONTENT "<RCC><qresource>\n${files}\n</qresource></RCC>\n")
qt_add_resources(compiled ${generated})
target_sources(callsheet_data PRIVATE ${compiled})
target_link_libraries(callsheet_data PRIVATE Qt6::Core)
