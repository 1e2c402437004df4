# Two precompiled headers serve every layer: one without Widgets and one with.
function(stowage_precompiled name module)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PRIVATE ${module})
    target_precompile_headers(${name} PRIVATE <algorithm> <array> <coroutine> <functional> <limits> <map> <memory> <numeric>
        <optional> <ranges> <tuple> <variant> <QCoreApplication> <QDateTime> <QFutureWatcher> <QJsonArray> <QJsonDocument>
        <QJsonObject> <QRegularExpression> <QTimer> ${ARGN})
endfunction()
stowage_precompiled(precompiled_core Qt6::Core)
stowage_precompiled(precompiled_widgets Qt6::Widgets <QApplication> <QBoxLayout> <QDialog> <QLabel> <QLineEdit> <QMenu>
    <QPainter> <QPushButton> <QStyledItemDelegate> <QTreeView>)

# A layer is all the sources in one folder, and the layers and libraries that it may use.
function(stowage_layer name precompiled)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(stowage_${name} STATIC ${sources})
    target_include_directories(stowage_${name} PUBLIC .)
    target_link_libraries(stowage_${name} PUBLIC ${ARGN})
    target_precompile_headers(stowage_${name} REUSE_FROM precompiled_${precompiled})
endfunction()

stowage_layer(base core Qt6::Core Qt6::Concurrent PRIVATE yaml-cpp::yaml-cpp)
stowage_layer(net core stowage_base Qt6::Network)
stowage_layer(auth core stowage_net PRIVATE qt6keychain OpenSSL::Crypto)
stowage_layer(schema core stowage_base)
stowage_layer(plan core stowage_schema)
stowage_layer(kube core stowage_auth stowage_plan PRIVATE simdjson::simdjson)
stowage_layer(gke core stowage_auth stowage_plan PRIVATE OpenSSL::Crypto)
stowage_layer(storage core stowage_kube)
stowage_layer(workloads core stowage_kube PRIVATE vterm ZLIB::ZLIB)
stowage_layer(exchange core stowage_plan)
stowage_layer(workspace core stowage_storage stowage_workloads stowage_gke stowage_exchange)
stowage_layer(models core stowage_workspace Qt6::Gui)
stowage_layer(ui widgets stowage_models Qt6::Widgets Qt6::Svg)
stowage_layer(cli core stowage_workspace)
set_source_files_properties(workspace/Options.cpp PROPERTIES COMPILE_DEFINITIONS "STOWAGE_VERSION=\"${PROJECT_VERSION}\"")

set_target_properties(stowage_ui PROPERTIES AUTOUIC ON)
if(NOT MSVC) # widgets spend their time inside Qt, so optimising them further only slows the build
    target_compile_options(stowage_ui PRIVATE $<$<CONFIG:Release>:-O1>)
    target_compile_options(precompiled_widgets PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

add_executable(stowage WIN32 MACOSX_BUNDLE app/main.cpp)
target_link_libraries(stowage PRIVATE stowage_ui stowage_resources stowage_translations)
add_executable(stowage-cli cli/main.cpp)
target_link_libraries(stowage-cli PRIVATE stowage_cli stowage_resources stowage_translations)
if(LINUX AND NOT STOWAGE_SANITIZE) # large plans take a tenth less time; the window cares more about memory
    find_library(MIMALLOC mimalloc REQUIRED)
    target_link_libraries(stowage-cli PRIVATE "${MIMALLOC}")
endif()
