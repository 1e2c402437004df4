stowage_test(fuzz plain stowage_kube stowage_exchange)

# Only tests/fuzz/run builds this, with clang.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/driver/main.cpp fuzz/Targets.cpp)
target_include_directories(fuzzer PRIVATE .)
target_link_libraries(fuzzer PRIVATE stowage_kube stowage_exchange stowage_resources)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES AUTOMOC OFF)
