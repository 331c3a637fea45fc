pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
find_library(STEMMER stemmer REQUIRED)
find_path(STB_FOLDER stb_image.h PATH_SUFFIXES stb REQUIRED)

add_library(callsheet_core STATIC)
callsheet_sources(callsheet_core base db net schema formula conversation conversation/words model gemini openai
    mcp mcp/serving tools servers
    unreal/dialect unreal/checks unreal/editor unreal/project
    changes changes/replay level level/scene level/search level/values level/slots level/tools level/rerun level/digest
    assets blueprints/graph blueprints/reading blueprints/compiler blueprints/slots blueprints/stock blueprints/tool
    materials/language materials/graph materials/slots materials/tool
    widgets widgets/slots widgets/tool
    play editing editing/assets editing/stock
    knowledge knowledge/api knowledge/guides knowledge/python agent store store/recipes providers
    workspace workspace/chat workspace/setup workspace/work workspace/cards workspace/agents workspace/self_test)
# valijson is header-only and slow to compile, so its one user builds alone.
set_source_files_properties(schema/validation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON UNITY_GROUP "")
set_target_properties(callsheet_core PROPERTIES AUTOMOC ON)
target_include_directories(callsheet_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(callsheet_core SYSTEM PRIVATE ${STB_FOLDER})
target_compile_definitions(callsheet_core PUBLIC CALLSHEET_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
target_link_libraries(callsheet_core
    PUBLIC Qt6::Core Qt6::Gui Qt6::Network Qt6::Sql QCoro6::Coro nlohmann_json::nlohmann_json tl::expected
    PRIVATE Qt6Keychain::Qt6Keychain PkgConfig::cmark PkgConfig::re2 ${STEMMER} tomlplusplus::tomlplusplus valijson
    INTERFACE $<TARGET_OBJECTS:callsheet_data>)
add_dependencies(callsheet_core callsheet_data)
