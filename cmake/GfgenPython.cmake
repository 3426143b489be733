# Finds a Python, for the machine that builds, that has the generator's dependencies. The generator
# itself is always the one beside this file, so that the package's version decides the output.

set(GFGEN_PYTHON "" CACHE FILEPATH "The Python that runs gfgen's generator; found if empty")

function(_gfgen_find_python variable)
  get_property(python GLOBAL PROPERTY _GFGEN_PYTHON)
  if(python)
    set(${variable} "${python}" PARENT_SCOPE)
    return()
  endif()

  if(GFGEN_PYTHON)
    set(candidates "${GFGEN_PYTHON}")
  else()
    _gfgen_python_candidates(candidates)
  endif()
  set(tried "")
  foreach(python IN LISTS candidates)
    execute_process(
      COMMAND "${python}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run_generator.py"
      RESULT_VARIABLE status
      OUTPUT_QUIET
      ERROR_VARIABLE reason
      ERROR_STRIP_TRAILING_WHITESPACE)
    if(status EQUAL 0)
      set_property(GLOBAL PROPERTY _GFGEN_PYTHON "${python}")
      # Remembered, because a later build may run outside the virtual environment.
      set(_GFGEN_LAST_PYTHON "${python}" CACHE INTERNAL "")
      set(${variable} "${python}" PARENT_SCOPE)
      return()
    elseif(reason STREQUAL "")
      set(reason "${status}")
    endif()
    string(APPEND tried "\n ${python}: ${reason}")
  endforeach()
  message(FATAL_ERROR "gfgen_add_field() needs Python 3.10 or later with gfgen's dependencies. "
                      "Install gfgen with pip and put `gen` on the PATH, or name such a Python "
                      "with -DGFGEN_PYTHON=<path>.${tried}")
endfunction()

# The likeliest first.
function(_gfgen_python_candidates variable)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(paths "${_GFGEN_LAST_PYTHON}")
  if(here MATCHES "^(.*)/lib[^/]*/([^/]+)/(site|dist)-packages/gfgen/data/cmake$")
    list(APPEND paths "${CMAKE_MATCH_1}/bin/${CMAKE_MATCH_2}" "${CMAKE_MATCH_1}/bin/python3")
  endif()
  list(APPEND paths "${here}/../.venv/bin/python3" "${Python3_EXECUTABLE}" "${Python_EXECUTABLE}")

  # Not find_program(), which a cross-compiling toolchain may confine to the target's files.
  string(REPLACE ":" ";" folders "$ENV{PATH}")
  foreach(folder IN LISTS folders)
    if(EXISTS "${folder}/gen" AND NOT IS_DIRECTORY "${folder}/gen")
      _gfgen_pythons_of_script("${folder}/gen" found)
      list(APPEND paths ${found})
    endif()
  endforeach()
  list(TRANSFORM folders APPEND "/python3")

  set(candidates "")
  foreach(path IN LISTS paths folders)
    if(EXISTS "${path}")
      list(APPEND candidates "${path}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES candidates)
  set(${variable} "${candidates}" PARENT_SCOPE)
endfunction()

# The one in its first line, and the one beside it: pipx and uv link to a script in an environment.
function(_gfgen_pythons_of_script script variable)
  get_filename_component(script "${script}" REALPATH)
  get_filename_component(folder "${script}" DIRECTORY)
  set(pythons "${folder}/python3")
  file(STRINGS "${script}" first_line LIMIT_COUNT 1 LIMIT_INPUT 1024 ENCODING UTF-8)
  if(first_line MATCHES "^#!(/[^ ]*python[^ /]*)")
    list(PREPEND pythons "${CMAKE_MATCH_1}")
  endif()
  set(${variable} "${pythons}" PARENT_SCOPE)
endfunction()
