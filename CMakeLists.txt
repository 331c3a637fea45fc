cmake_minimum_required(VERSION 3.25)
project(Callsheet VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(CALLSHEET_WINDOW "Build the window as well as the command line" ON)
option(CALLSHEET_TESTS "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Sql)
find_package(QCoro6 REQUIRED COMPONENTS Coro)
find_package(Qt6Keychain REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(valijson REQUIRED)

include(cmake/Targets.cmake)
include(GNUInstallDirs)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(app)
if(CALLSHEET_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
