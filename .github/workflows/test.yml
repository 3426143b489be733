name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: make demo, with the runner's own Python and compiler
        run: make demo
      # clang 14's sanitizers crash at random where the kernel randomises more bits than this.
      - run: sudo sysctl -w vm.mmap_rnd_bits=28
      # In Debian 12, whose Bochs emulates AVX-512 and GFNI, and whose Catch2 cross-compiles.
      # Ubuntu would report the tests that need either as not run.
      - name: make test
        run: |
          docker run --rm --init --volume "$PWD:/checkout:ro" debian:12 sh -ec '
            apt-get -qq update
            apt-get -qq install -y --no-install-recommends make
            cp -R /checkout /gfgen
            rm -rf /gfgen/.venv /gfgen/build
            bash /gfgen/.ci/run'
