find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
find_library(CMARK_EXTENSIONS cmark-gfm-extensions REQUIRED)

add_custom_target(fuzzers)
foreach(name streams chat schemas files markdown formulas logic)
    add_executable(fuzz_${name} ${name}.cpp)
    callsheet_warnings(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE callsheet_core)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
endforeach()

set(markdown_sources web_view/html transcript/document/document transcript/document/markdown
    transcript/document/markdown_shape transcript/document/plain_math theme/name_links theme/icons)
list(TRANSFORM markdown_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/ui/\\0.cpp")
target_sources(fuzz_markdown PRIVATE ${markdown_sources})
target_link_libraries(fuzz_markdown PRIVATE PkgConfig::cmark ${CMARK_EXTENSIONS})
