# find_package(gfgen) from the Python package or a checkout: -Dgfgen_DIR="$(gen --cmake-dir)".
# It gives gfgen_add_field(). The applications' libraries come with an installed prefix.

if(NOT CMAKE_C_COMPILE_OBJECT)
  enable_language(C)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/GfgenAddField.cmake")

foreach(_gfgen_component IN LISTS gfgen_FIND_COMPONENTS)
  if(gfgen_FIND_REQUIRED_${_gfgen_component})
    set(gfgen_FOUND FALSE)
    set(gfgen_NOT_FOUND_MESSAGE
        "The Python package has no ${_gfgen_component}. Build gfgen with CMake and install it.")
  endif()
endforeach()
