#!/usr/bin/env bash
# Installs what a make target lacks: Python packages into .venv, the rest with apt.
#
#   setup.sh gen       the generator and a C compiler
#   setup.sh test      those, and all that the tests and linters use
#   setup.sh clusters  those, and HDFS, Ceph and Swift
#   setup.sh full      those, and what the heavy tests use where it can be had
#   setup.sh bench     what builds the benchmarks, and the peers that can be had
#
# Each system package has a probe, so a machine that has everything needs neither apt nor root.
set -euo pipefail
cd "$(dirname "$0")/.."

python=${PYTHON:-python3}

# The architecture that the tests cross-compile for, as gcc and as Debian name it.
if [[ $(uname -m) == x86_64 ]]; then
    other_machine=aarch64 other_architecture=arm64
else
    other_machine=x86_64 other_architecture=amd64
fi

fail() {
    echo "setup: $*" >&2
    exit 1
}

has_program() { command -v "$1"; }
has_header() { printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | g++ -x c++ -E -; }
has_libc() { echo '#include <stdio.h>' | ${CC:-cc} -E -; }
has_venv() { [[ -x .venv/bin/pip ]] || "$python" -c 'import ensurepip, venv'; }
has_python_headers() { test -f "$("$python" -c 'import sysconfig as s; print(s.get_path("include"))')/Python.h"; }
has_catch2() { has_header catch2/catch.hpp || has_header catch2/catch_all.hpp; }
recent_clangs() { grep -E '^clang-(19|[23][0-9])$'; }
has_recent_clang() { compgen -c clang- | recent_clangs; }
has_par2cmdline() { type -ap par2 | grep -v '/\.venv/'; } # the one in .venv is par2cmdline-turbo
has_wasm_clang() {
    local flags=(--target=wasm32 -msimd128 -ffreestanding -nostdlib '-Wl,--no-entry')
    "$(command -v clang-16 || echo clang)" "${flags[@]}" -x c lib/gfgen/base.h -o .venv/probe
}
has_sanitizers() {
    echo 'int main(void) { return 0; }' | clang -fsanitize=address,undefined -x c - -o .venv/probe
}

# One line for each package: its Debian name, then the command that finds it installed.

generator_packages() {
    echo "python3 has_program $python"
    echo "python3-venv has_venv"
    echo "gcc has_program ${CC:-cc}"
    echo "libc6-dev has_libc"
}

build_packages() {
    cat <<END
g++ has_program g++
catch2 has_catch2
libbenchmark-dev has_header benchmark/benchmark.h
libcli11-dev has_header CLI/CLI.hpp
libssl-dev has_header openssl/evp.h
libxxhash-dev has_header xxhash.h
python3-dev has_python_headers
zlib1g-dev has_header zlib.h
END
}

test_packages() {
    webassembly_packages
    cat <<END
libclang-rt-dev has_sanitizers
fish has_program fish
gcc-i686-linux-gnu has_program i686-linux-gnu-gcc
git has_program git
libc6-dev-i386-cross test -f /usr/i686-linux-gnu/include/stdio.h
libntl-dev has_header NTL/version.h
musl-tools has_program musl-gcc
par2 has_par2cmdline
pkg-config has_program pkg-config
qemu-system-arm has_program qemu-system-arm
qemu-user has_program qemu-aarch64
valgrind has_header valgrind/memcheck.h
zsh has_program zsh
g++-${other_machine/_/-}-linux-gnu has_program $other_machine-linux-gnu-g++
END
}

java_packages() {
    echo "default-jdk-headless has_program javac"
    echo "maven has_program mvn"
}

rust_packages() {
    cat <<END
cargo cargo --version
librust-cc-dev ls /usr/share/cargo/registry/cc-1*
rust-clippy clippy-driver --version
rustfmt rustfmt --version
END
}

emulator_packages() {
    echo "patch has_program patch"
    echo "xz-utils has_program xz"
}

other_system_packages() {
    echo "g++-i686-linux-gnu has_program i686-linux-gnu-g++"
    [[ $(uname -m) != x86_64 ]] || printf '%s\n' "wine has_program wine" "wine64 has_program wineserver"
}

browser_packages() { echo "chromium has_program chromium"; }

webassembly_packages() {
    cat <<END
clang has_program clang
lld has_program wasm-ld
clang-16 has_wasm_clang
lld-16 has_wasm_clang
nodejs has_program node
END
}

recent_clang_packages() {
    local newest
    newest=$(apt-cache pkgnames clang- 2>/dev/null | recent_clangs | sort | tail -1) || true
    echo "${newest:-clang-19} has_recent_clang"
}

peer_packages() {
    cat <<END
libfec-dev has_header fec.h
libgf-complete-dev has_header gf_complete.h
libgf2x-dev has_header gf2x.h
libm4ri-dev has_header m4ri/m4ri.h
libm4rie-dev has_header m4rie/m4rie.h
libntl-dev has_header NTL/version.h
END
}

memory_packages() { echo "time test -x /usr/bin/time"; }

# Reads such lines, and prints the names of the packages that are not installed.
missing_packages() {
    local package probe
    while read -r package probe; do
        $probe </dev/null &>/dev/null || echo "$package"
    done
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@")
    if [[ $EUID == 0 ]]; then
        "${command[@]}"
    else
        sudo "${command[@]}"
    fi >/dev/null
}

# Tries to install what the named lists lack, and leaves in `missing` what they still lack.
install_packages() {
    local lists package
    lists=$(for list in "$@"; do "$list"; done)
    mapfile -t missing < <(missing_packages <<<"$lists")
    if [[ ${#missing[@]} == 0 ]] || ! has_program apt-get >/dev/null; then
        return
    fi
    if [[ $EUID != 0 ]] && ! sudo true; then
        return
    fi
    echo "setup: installing ${missing[*]}" >&2
    apt_get update || true
    if ! apt_get install -y --no-install-recommends "${missing[@]}"; then
        # One package that this distribution lacks must not keep the others out.
        for package in "${missing[@]}"; do
            apt_get install -y --no-install-recommends "$package" || true
        done
    fi
    mapfile -t missing < <(missing_packages <<<"$lists")
}

require_packages() {
    install_packages "$@"
    if [[ ${#missing[@]} != 0 ]]; then
        fail "could not install: ${missing[*]} (Debian's names). Install that, then run make again."
    fi
}

# offer_packages WHAT LISTS...: WHAT will not be run if some of these cannot be installed.
offer_packages() {
    install_packages "${@:2}"
    [[ ${#missing[@]} == 0 ]] || echo "setup: $1 will not be run, for lack of ${missing[*]}" >&2
}

# pip_install FILE ARGUMENTS...: installs once for each content of FILE.
pip_install() {
    local file=$1 stamp=.venv/installed-${1##*/}
    shift
    if ! cmp -s "$file" "$stamp"; then
        echo "setup: installing the Python packages of $file into .venv" >&2
        .venv/bin/python -m pip install --quiet --disable-pip-version-check --no-compile "$@" ||
            fail "pip could not install the package that it names above."
        cp "$file" "$stamp"
    fi
}

install_generator() {
    require_packages generator_packages
    # A virtual environment holds its own path, so one that was moved or copied is of no use.
    if [[ ! -f .venv/made-in || $(<.venv/made-in) != "$PWD" ]]; then
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' ||
            fail "$python is older than Python 3.10. Set PYTHON to a newer one."
        rm -f .venv/installed-*
        "$python" -m venv .venv
        echo "$PWD" >.venv/made-in
    fi
    pip_install pyproject.toml --editable .
}

# Runs the command while pip installs the tools.
beside_python_tools() {
    pip_install scripts/requirements.txt --requirement scripts/requirements.txt &
    local pip=$! status=0
    ("$@") || status=$?
    wait $pip || status=$?
    return $status
}

# Debian's ISA-L predates its GFNI code, so conda-forge's comes first.
install_isal() {
    local conda
    for conda in micromamba mamba conda; do
        if [[ ! -f .venv/peers/include/isa-l.h ]] && has_program $conda >/dev/null; then
            echo "setup: installing ISA-L with $conda into .venv/peers" >&2
            $conda create -y -q -p "$PWD/.venv/peers" --override-channels -c conda-forge \
                isa-l=2.32 >/dev/null || true
        fi
    done
    if [[ ! -f .venv/peers/include/isa-l.h ]]; then
        echo "setup: no ISA-L 2.32 from conda-forge; trying the system's, which may be slower" >&2
    fi
}
system_isal() { echo "libisal-dev has_header isa-l.h"; }

# The applications' dependencies for another architecture. They are unpacked into .venv/sysroot
# with apt lists of their own, so that the system needs no second architecture.
unpack_cross_libraries() (
    local architecture=$1 state=$PWD/.venv/sysroot-apt package
    [[ ! -f .venv/sysroot/has-$architecture ]] || exit 0
    local apt=(apt-get -qq -o "APT::Architecture=$architecture"
        -o "APT::Architectures=$architecture" -o "Dir::State::Lists=$state/lists"
        -o Dir::State::Status=/dev/null -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
    trap 'rm -rf "$state"' EXIT
    mkdir -p "$state/lists/partial" && cd "$state" || exit
    "${apt[@]}" update || true
    "${apt[@]}" download libssl-dev libxxhash-dev zlib1g-dev || exit
    for package in ./*.deb; do
        dpkg --extract "$package" ../sysroot || exit
    done
    touch "../sysroot/has-$architecture"
)

# copy_hadoop_jars PROFILE: into .venv/hadoop, once for each content of the list.
copy_hadoop_jars() {
    local list=tests/raidq/hadoop/pom.xml stamp=.venv/hadoop/copied-$1
    if ! cmp -s "$list" "$stamp"; then
        echo "setup: copying Hadoop's jars into .venv/hadoop" >&2
        [[ $1 == cluster ]] || rm -rf .venv/hadoop # which may hold other versions
        mvn --quiet --batch-mode -f "$list" "-D$1" dependency:copy-dependencies \
            "-DoutputDirectory=$PWD/.venv/hadoop" >&2 && cp "$list" "$stamp"
    fi
}

# Ceph and Swift, with whatever of their dependencies the system lacks. They are unpacked into
# .venv/clusters, since installing them would add users and start services.
unpack_clusters() (
    local state=$PWD/.venv/clusters-apt package packages
    [[ ! -f .venv/clusters/unpacked ]] || exit 0
    echo "setup: unpacking Ceph and Swift into .venv/clusters" >&2
    local apt=(apt-get -qq -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state"
        -o "APT::Sandbox::User=$(id -un)")
    trap 'rm -rf "$state"' EXIT
    mkdir -p "$state/lists/partial" ".venv/clusters" && cd "$state" || exit
    "${apt[@]}" update || true
    local wanted=(ceph-base ceph-common ceph-mon ceph-osd python3-swift)
    mapfile -t packages < <("${apt[@]}" --simulate --no-install-recommends install "${wanted[@]}" |
        awk '$1 == "Inst" { print $2 }')
    "${apt[@]}" download "${wanted[@]}" "${packages[@]}" || exit
    for package in ./*.deb; do
        dpkg --extract "$package" ../clusters || exit
    done
    touch ../clusters/unpacked
)

install_clusters() { copy_hadoop_jars cluster && unpack_clusters; }

# A Python for Windows, to run `gen` under Wine.
install_windows_python() {
    [[ -f .venv/windows/python.exe ]] || micromamba create -y -q -p "$PWD/.venv/windows" \
        --platform win-64 --override-channels -c conda-forge python=3.11
}

install_test_packages() {
    # rustup's own commands would hide those that apt installs.
    if has_program rustup >/dev/null && [[ -n $(rust_packages | grep ^rust | missing_packages) ]]; then
        rustup component add clippy rustfmt || true
    fi
    require_packages build_packages test_packages system_isal java_packages rust_packages
    copy_hadoop_jars coder || fail "Maven could not fetch Hadoop."
    has_avx512_gfni || build_emulator
}

has_avx512_gfni() { grep -qw avx512vbmi /proc/cpuinfo && grep -qw gfni /proc/cpuinfo; }

build_emulator() {
    [[ $(uname -m) == x86_64 ]] || return 0
    install_packages emulator_packages
    bash tests/emulator/build_bochs.sh ||
        echo "setup: emulated AVX-512 and GFNI will not be run: see .venv/bochs/log" >&2
}

case ${1:-} in
gen)
    install_generator
    ;;
test)
    install_generator
    beside_python_tools install_test_packages
    ;;
clusters)
    install_generator
    beside_python_tools install_test_packages
    install_clusters || fail "could not fetch the clusters."
    ;;
full)
    install_generator
    beside_python_tools install_test_packages
    ! has_avx512_gfni || build_emulator
    install_clusters || echo "setup: the clusters will not be run: they could not be fetched" >&2
    offer_packages "the tests under a recent clang" recent_clang_packages
    offer_packages "some tests of other systems" other_system_packages
    offer_packages "the test in a browser" browser_packages
    pip_install scripts/full-requirements.txt --requirement scripts/full-requirements.txt
    for architecture in $other_architecture i386; do
        unpack_cross_libraries "$architecture" &>/dev/null ||
            echo "setup: the tools will not be run on $architecture: apt has no libraries for it" >&2
    done
    install_windows_python &>/dev/null ||
        echo "setup: gen will not be run under Wine, for lack of micromamba" >&2
    ;;
bench)
    install_generator
    beside_python_tools require_packages build_packages memory_packages
    pip_install scripts/bench-requirements.txt --requirement scripts/bench-requirements.txt
    offer_packages "some peers" peer_packages java_packages system_isal rust_packages
    offer_packages "the suite of WebAssembly" webassembly_packages
    install_isal
    { copy_hadoop_jars coder && install_clusters; } ||
        echo "setup: some storage engines will not be run: they could not be fetched" >&2
    ;;
*)
    fail "usage: setup.sh gen|test|clusters|full|bench"
    ;;
esac
