find_package(Qt6 REQUIRED COMPONENTS Test)
if(NOT MSVC) # quicker to build
    add_compile_options($<$<CONFIG:Release>:-Og>)
endif()
# GCC guesses wrong about any variant at that level, and about each helper that finds a widget by its name.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-dangling-reference>")
# That level fits the precompiled header for widgets, but not the one of the lower layers.
stowage_precompiled(precompiled_plain Qt6::Core)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
list(FILTER support EXCLUDE REGEX "/main\\.cpp$")
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC stowage_base Qt6::Network Qt6::Test)
target_compile_definitions(test_support PRIVATE "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_precompile_headers(test_support REUSE_FROM precompiled_plain)

# What several programs use is compiled once, and left out of the program of its own folder.
function(stowage_test_library name precompiled)
    cmake_parse_arguments(PARSE_ARGV 2 library "" "" "SOURCES;USES")
    add_library(${name} STATIC ${library_SOURCES})
    target_link_libraries(${name} PUBLIC test_support ${library_USES})
    target_precompile_headers(${name} REUSE_FROM precompiled_${precompiled})
    set(shared_sources ${shared_sources} ${library_SOURCES} PARENT_SCOPE)
endfunction()

# One program for each folder, which runs all the test classes in it, by way of `launcher`.
function(stowage_test name precompiled)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${name}/*.cpp ${name}/*.h)
    list(REMOVE_ITEM sources ${shared_sources} "")
    add_executable(test-${name} ${sources} support/main.cpp)
    target_link_libraries(test-${name} PRIVATE test_support stowage_resources stowage_translations ${ARGN})
    target_precompile_headers(test-${name} REUSE_FROM precompiled_${precompiled})
    add_dependencies(test-${name} stowage-cli)
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:test-${name}>)
    # gdb can hang a crashed test, and Qt's limit for one function at times counts all those before it.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200
        ENVIRONMENT "QTEST_DISABLE_STACK_DUMP=1;QTEST_FUNCTION_TIMEOUT=1200000")
endfunction()

if(NOT LINUX) # the sandbox runs nowhere else
    include(base/program.cmake)
    include(fuzz/program.cmake)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS DBus)
stowage_test_library(test_clients plain SOURCES cluster/Clients.cpp USES stowage_workspace)
stowage_test_library(test_drivers widgets SOURCES window/WindowDriver.cpp editor/FormDriver.cpp operations/Driving.cpp
    USES stowage_ui)
stowage_test_library(test_google plain SOURCES gke/StandIn.cpp USES stowage_workspace)
stowage_test_library(test_rig plain SOURCES storage/Rig.cpp USES test_clients)
stowage_test_library(test_services plain SOURCES connect/Configs.cpp connect/Services.cpp
    USES stowage_workspace Qt6::DBus)

# Each program has a control plane of its own, so that they can run side by side.
set(launcher "${CMAKE_CURRENT_SOURCE_DIR}/sandbox/sandbox" run --seed --)

# Each folder says what it links in a CMake file of its own.
file(GLOB programs CONFIGURE_DEPENDS */program.cmake)
foreach(program IN LISTS programs)
    include("${program}")
endforeach()
