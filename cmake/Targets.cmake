# One folder is one target, and a target sees only the headers of the folders that it links.

function(ductus_configure target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
    endif()
    target_compile_definitions(${target} PRIVATE QT_NO_FOREACH)
endfunction()

# Number crunching stays optimised in a debug build, where it would be unusably slow.
function(ductus_always_optimise target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)
endfunction()

# ductus_library(NAME [MOC] [PUBLIC libraries...] [PRIVATE libraries...]) builds this folder as ductus_NAME.
function(ductus_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(ductus_${name} STATIC ${sources})
    set_target_properties(ductus_${name} PROPERTIES AUTOMOC ${arg_MOC} LINKER_LANGUAGE CXX)
    target_include_directories(ductus_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(ductus_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    ductus_configure(ductus_${name})
endfunction()

# ductus_tests(libraries...) makes a Qt Test program of each *_test.cpp in this folder.
function(ductus_tests)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        ductus_configure(${name})
        # Optimising test code would only slow the build.
        target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

function(ductus_add_subdirectories)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
