cmake_minimum_required(VERSION 4.4)
project(Stowage VERSION 0.1.0 DESCRIPTION "A desktop client for Kubernetes and its storage" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Stowage needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Name a newer one in CXX, and delete ${PROJECT_BINARY_DIR}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # a layer compiles without waiting for those below it
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF) # with them, the moc of Qt 6.4 trips over <concepts>
set(CMAKE_AUTOUIC_SEARCH_PATHS "${PROJECT_SOURCE_DIR}/forms")

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(STOWAGE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Gui Widgets Svg LinguistTools)
find_package(yaml-cpp REQUIRED)
find_package(simdjson REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
include(packaging/Vterm.cmake)
if(NOT TARGET yaml-cpp::yaml-cpp) # named so only since 0.8
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
if(MSVC)
    # Without the warnings about narrowing and shadowing, which the other compilers do not give either.
    add_compile_options(/W4 /utf-8 /wd4244 /wd4267 /wd4456 /wd4457 /wd4458 /wd4459)
else()
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}") # quicker to build
    # Designated initializers leave the other members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()
if(STOWAGE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=undefined)
    add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
    set(CMAKE_LINKER_TYPE MOLD)
endif()

add_subdirectory(src)
add_subdirectory(resources)
add_subdirectory(translations)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(packaging)
