# A project of your own. Copy this folder anywhere, then:
#
#   cmake -S . -B build -Dgfgen_DIR="$(gen --cmake-dir)"
#   cmake --build build && build/qr_parity
cmake_minimum_required(VERSION 3.18)
project(qr_parity LANGUAGES C)

find_package(gfgen 0.1 REQUIRED)
gfgen_add_field(qr SPEC qr.yaml)

add_executable(qr_parity main.c)
target_link_libraries(qr_parity PRIVATE qr)
