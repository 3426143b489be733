# GF(31) beside plain loops. `make bench` generates the field, as for ../fields.
if(NOT IS_DIRECTORY "${GFGEN_BENCH_FIELDS}/gf31")
  return()
endif()

gfgen_add_benchmark(prime_bench SOURCES main.cpp plain.c)
if(TARGET prime_bench)
  set_source_files_properties(plain.c PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
  gfgen_link_field(prime_bench gf31 "${GFGEN_BENCH_FIELDS}")
endif()
