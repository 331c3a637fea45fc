if(CMAKE_CROSSCOMPILING)
    # Optimising the tests would take longer than running them.
    add_compile_options(-O0)
endif()
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

add_library(callsheet_test_support STATIC)
callsheet_sources(callsheet_test_support support)
target_precompile_headers(callsheet_test_support PRIVATE <gmock/gmock.h>)
target_link_libraries(callsheet_test_support PUBLIC callsheet_app GTest::gmock)
if(CMAKE_CROSSCOMPILING)
    # Where Wine shows this machine's files.
    set(drive Z:)
endif()
target_compile_definitions(callsheet_test_support PUBLIC
    CALLSHEET_CLI="${drive}$<TARGET_FILE:callsheet-cli>" CALLSHEET_TESTS_FOLDER="${drive}${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(callsheet_test_support callsheet-cli)

function(callsheet_test_program target)
    add_executable(${target})
    callsheet_sources(${target} ${ARGN})
    target_precompile_headers(${target} PRIVATE <gmock/gmock.h>)
    target_link_libraries(${target} PRIVATE callsheet_test_support)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 240)
endfunction()

callsheet_test_program(callsheet_tests
    main base db net formula conversation mcp gemini openai tools servers unreal level stock assets blueprints materials
    widgets play seeing knowledge agent store workspace serve launch demo eval self_test e2e/cli)
target_link_libraries(callsheet_tests PRIVATE rapidcheck)

if(TARGET callsheet_ui)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    callsheet_test_program(callsheet_window_tests support/window ui views e2e/window)
    if(CALLSHEET_WEBENGINE)
        callsheet_sources(callsheet_window_tests support/window/web views/web e2e/window/web)
        # The tests run again on the Widgets view, except the suites that are about the web page or never read the chat.
        set(run_once Web* WindowsChildren WindowServers WindowProject JsonTree Log Markdown* SchemaForm *EachTheme)
        list(JOIN run_once ".*:" filter)
        gtest_discover_tests(callsheet_window_tests TEST_PREFIX Widgets/ TEST_FILTER -${filter}.*
            DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 240 ENVIRONMENT CALLSHEET_VIEW=widgets)
    endif()
    target_precompile_headers(callsheet_window_tests PRIVATE <QtWidgets/QtWidgets>)
    set_target_properties(callsheet_window_tests PROPERTIES AUTOMOC ON)
    # The exports are read back as a viewer would read them.
    pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
    target_link_libraries(callsheet_window_tests PRIVATE
        callsheet_desktop Qt6::Test ${CMARK_EXTENSIONS} PkgConfig::cmark)
    target_compile_definitions(callsheet_window_tests PRIVATE CALLSHEET_WINDOW_PROGRAM="${drive}$<TARGET_FILE:callsheet>")
    add_dependencies(callsheet_window_tests callsheet)
endif()
if(WIN32)
    callsheet_sources(callsheet_tests windows)
elseif(LINUX)
    add_subdirectory(interop)
    add_subdirectory(bench)
endif()

add_test(NAME EditorPlugin COMMAND Python3::Interpreter -B -m unittest discover -s tests/plugin
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
