# The options of the build and its defaults.
include(GNUInstallDirs)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests and the benchmarks" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
  endif()
  # Generated kernels are unrolled by their templates, and are tuned and checked at -O2.
  string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

option(BUILD_SHARED_LIBS "Build shared libraries instead of static ones" OFF)
option(GFGEN_STRICT "Treat a warning, or a missing test dependency, as an error" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra $<$<BOOL:${GFGEN_STRICT}>:-Werror>)
