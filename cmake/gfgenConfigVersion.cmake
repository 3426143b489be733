# The version is that of the generator, in a wheel or in a checkout. It suits any architecture.
foreach(package IN ITEMS "../.." "../generator/gfgen")
  if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/${package}/resources.py")
    file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/${package}/__init__.py" line REGEX "^__version__ = ")
    string(REGEX MATCH "([0-9]+)\\.[0-9]+\\.[0-9]+" PACKAGE_VERSION "${line}")
    set(major "${CMAKE_MATCH_1}")
  endif()
endforeach()

set(PACKAGE_VERSION_COMPATIBLE FALSE)
if(PACKAGE_FIND_VERSION_MAJOR EQUAL major AND NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION_RANGE)
  if(PACKAGE_VERSION VERSION_GREATER PACKAGE_FIND_VERSION_MAX
     OR (PACKAGE_FIND_VERSION_RANGE_MAX STREQUAL "EXCLUDE"
         AND PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION_MAX))
    set(PACKAGE_VERSION_COMPATIBLE FALSE)
  endif()
endif()
if(PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
