find_package(benchmark REQUIRED)
add_custom_target(benchmarks)

# callsheet_bench(TARGET SOURCES file... LIBRARIES target...). Each is one batch, so a precompiled header would not pay.
function(callsheet_bench target)
    cmake_parse_arguments(PARSE_ARGV 1 bench "" "" "SOURCES;LIBRARIES")
    add_executable(${target} EXCLUDE_FROM_ALL ${bench_SOURCES})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
    callsheet_warnings(${target})
    target_link_libraries(${target} PRIVATE ${bench_LIBRARIES})
    add_dependencies(benchmarks ${target})
endfunction()

callsheet_bench(knowledge_bench SOURCES knowledge_bench.cpp LIBRARIES callsheet_core benchmark::benchmark)
callsheet_bench(tool_choice_bench SOURCES tool_choice_bench.cpp level_bench.cpp drag_bench.cpp ../main/main.cpp
    LIBRARIES callsheet_test_support)
callsheet_bench(large_bench SOURCES large_bench.cpp ../main/main.cpp LIBRARIES callsheet_test_support)
callsheet_bench(assets_bench SOURCES assets_bench.cpp ../main/main.cpp LIBRARIES callsheet_test_support)
callsheet_bench(blueprint_bench SOURCES blueprint_bench.cpp ../main/main.cpp LIBRARIES callsheet_test_support)
callsheet_bench(material_bench SOURCES material_bench.cpp ../main/main.cpp LIBRARIES callsheet_test_support)

# These two read /proc. The first must not link WebEngine, or it would take a share of its children's memory.
if(LINUX AND TARGET callsheet_ui AND CALLSHEET_WEBENGINE)
    find_package(Qt6 6.4 REQUIRED COMPONENTS WebEngineWidgets)
    callsheet_bench(process_bench SOURCES bounds_bench.cpp cli_bench.cpp start_bench.cpp search_bench.cpp serve_bench.cpp
        ../main/main.cpp LIBRARIES callsheet_test_support)
    callsheet_bench(window_bench SOURCES window_bench.cpp ../support/window/main.cpp ../support/window/driver.cpp
        ../support/window/view_probe.cpp ../support/window/widget_probe.cpp ../support/window/web/web_probe.cpp
        LIBRARIES callsheet_test_support callsheet_ui Qt6::Test)
    callsheet_bench(bare_window SOURCES bare_window.cpp LIBRARIES Qt6::WebEngineWidgets)
    callsheet_bench(watched_window SOURCES watched_window.cpp LIBRARIES callsheet_desktop)
endif()
