# What the command-line tools share. Include its headers as "common/<name>.hpp". Not installed.
add_library(gfgen_tool_common STATIC cleanup.cpp error.cpp file.cpp output_file.cpp path.cpp text.cpp)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH apps_dir)
target_include_directories(gfgen_tool_common PUBLIC "${apps_dir}")
target_compile_features(gfgen_tool_common PUBLIC cxx_std_17)
target_compile_definitions(gfgen_tool_common PUBLIC _FILE_OFFSET_BITS=64)
set_target_properties(gfgen_tool_common PROPERTIES UNITY_BUILD ON)

# For a tool's one file that includes "common/command_line.hpp". Optimising CLI11 would take longer
# than all the rest of the tool.
function(gfgen_mark_command_line source)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
endfunction()
