# Built only for ./dev interop, since running them needs Node and packages from npm.
add_executable(callsheet_interop EXCLUDE_FROM_ALL)
callsheet_sources(callsheet_interop ../main peers)
target_link_libraries(callsheet_interop PRIVATE callsheet_test_support)

add_executable(callsheet_conformance_driver EXCLUDE_FROM_ALL conformance/driver.cpp)
callsheet_warnings(callsheet_conformance_driver)
target_link_libraries(callsheet_conformance_driver PRIVATE callsheet_core)
