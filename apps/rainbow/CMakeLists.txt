# A build of the libraries alone goes on without this one.
gfgen_has_openssl(has_openssl)
if(NOT has_openssl AND NOT GFGEN_NEEDS_CXX)
  message(STATUS "gfgen::rainbow is left out: OpenSSL was not found for this target.")
  return()
endif()

gfgen_add_library(
  rainbow
  DESCRIPTION "UOV and Rainbow signatures (Rainbow is broken; UOV is not yet a standard)"
  SOURCES src/convert.c src/errors.c src/field.c src/forms.c src/layers.c src/layers_keys.c
          src/layers_sign.c src/nist.c src/openssl.c src/operations.c src/prepared.c src/random.c
          src/scheme.c src/secret.c src/stream.c src/uov.c
          src/big_field.c src/gui.c src/hidden_field.c src/pflash.c src/research.c src/tts.c
          src/rainbow31.c src/rainbow31_keys.c
  FIELDS rainbow_gf16 rainbow_gf16_uov rainbow_gf256 rainbow_gf256_aes
         rainbow_gf2 rainbow_gf4 rainbow_gf16_images rainbow_gf240 rainbow_gf248 rainbow_gf384
         rainbow_gf768 rainbow_gf31
  USES OpenSSL)

if(GFGEN_BUILD_TOOLS)
  gfgen_add_tool(
    rainbow
    SOURCES tool/bench.cpp tool/convert.cpp tool/inputs.cpp tool/kat.cpp tool/keygen.cpp
            tool/list.cpp tool/main.cpp tool/name_hint.cpp tool/output.cpp tool/scheme.cpp
            tool/sign.cpp tool/verify.cpp
    LIBRARIES gfgen::rainbow gfgen_tool_common
    USES CLI11)
  set_target_properties(rainbow PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  gfgen_mark_command_line(tool/main.cpp)
endif()

gfgen_add_test(
  rainbow_test
  SOURCES ${PROJECT_SOURCE_DIR}/tests/rainbow/test_library.cpp
          ${PROJECT_SOURCE_DIR}/tests/rainbow/test_stack.cpp
  LIBRARIES gfgen::rainbow
  USES Threads)
