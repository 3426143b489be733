gfgen_add_library(
  raidq
  DESCRIPTION "Erasure coding: RAIDq, RAID-6 and Cauchy Reed-Solomon"
  SOURCES src/backend.c
          src/code.c
          src/decoder.c
          src/decoder_plan.c
          src/encode.c
          src/error.c
          src/explain_cauchy.c
          src/explain_search.c
          src/fused.c
          src/grow.c
          src/locate.c
          src/mds.c
          src/search.c
          src/solution.c
          src/transform.c
  FIELDS raidq_gf8 raidq_gf16)

set(library_tests "${PROJECT_SOURCE_DIR}/tests/raidq/library")
gfgen_add_test(
  raidq_library_test
  SOURCES "${library_tests}/test_codes.cpp" "${library_tests}/test_decode.cpp"
          "${library_tests}/test_encode.cpp" "${library_tests}/test_locate.cpp"
          "${library_tests}/test_vectors.cpp"
  LIBRARIES gfgen::raidq
  USES OpenSSL Threads)

gfgen_add_benchmark(
  raidq_bench
  SOURCES "${PROJECT_SOURCE_DIR}/bench/raidq/main.cpp" "${PROJECT_SOURCE_DIR}/bench/raidq/peer.cpp"
  LIBRARIES gfgen::raidq
  PEERS ISAL)

if(GFGEN_BUILD_TOOLS)
  add_subdirectory(tool)
endif()
