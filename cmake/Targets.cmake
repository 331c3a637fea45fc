# Gives a target every source under the named folders, compiled a few files of a folder at a time:
# the headers of Qt, QCoro and nlohmann/json cost far more than our own code does.
# A file whose name ends in _windows or _posix, before any _test, is only for those systems.
function(callsheet_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
        if(WIN32)
            list(FILTER sources EXCLUDE REGEX "_posix(_test)?\\.cpp$")
        else()
            list(FILTER sources EXCLUDE REGEX "_windows(_test)?\\.cpp$")
        endif()
        target_sources(${target} PRIVATE ${sources} ${headers})
        # These are compiled alone, since windows.h makes macros of ordinary words.
        list(FILTER sources EXCLUDE REGEX "_windows(_test)?\\.cpp$")
        # A file's own name decides whether it starts a batch, so that adding one leaves the other batches as they are.
        set(size 0)
        foreach(source IN LISTS sources)
            cmake_path(GET source STEM name)
            string(MD5 hash ${name})
            if(size EQUAL 0 OR size EQUAL 12 OR (size GREATER 3 AND hash MATCHES "^[0-2]"))
                string(MAKE_C_IDENTIFIER ${folder}_${name} group)
                set(size 0)
            endif()
            math(EXPR size "${size} + 1")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_precompile_headers(${target} PRIVATE
        <QtCore/QtCore> <QCoro/QCoroTask> <nlohmann/json.hpp> <tl/expected.hpp> <stop_token>)
    callsheet_warnings(${target})
endfunction()

function(callsheet_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
    endif()
    if(MINGW)
        # At -O1, this GCC takes the value that an empty optional or a failed result lacks for an uninitialised one.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj -Wno-maybe-uninitialized)
    endif()
    # GCC takes each file of a unity batch for a header, and then objects to its anonymous namespace.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # Clang objects to what libstdc++ 12's own stable_sort calls.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# Gives a program the icon, the version and the description that Windows shows for it.
function(callsheet_describe_program target description)
    if(WIN32)
        set(resource ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${resource} @ONLY)
        target_sources(${target} PRIVATE ${resource})
        target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endif()
endfunction()
