// Times any binary fields where speed tends to fall off, on every back end that the CPU has: short
// arrays, misaligned ones and single elements. Each argument is a shared library NAME.so, made of a
// field named `probe` and adapter.c.
#include "adapter.h"
#include "peers.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <stdexcept>

namespace {

constexpr std::array<size_t, 7> short_lengths = {1, 8, 16, 33, 64, 129, 256}; // in bytes
// Steps in one call of a chain, which hide the cost of that call.
constexpr size_t chain_length = 16;

// Room for 16 KiB of elements, and for moving them off the cache line.
struct alignas(64) Buffer : std::array<uint8_t, operand_bytes + 512> {};

class Probe {
  public:
    explicit Probe(const std::filesystem::path &library)
        : name_(library.stem()), field_(load(library)) {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): runs must repeat
        for (Buffer *buffer : {&dst_, &a_, &b_}) {
            fill(*buffer, random);
        }
    }

    void add_rows(std::vector<bench::Row> &rows) {
        const std::string best = field_.backend();
        for (size_t index = 0; field_.backend_name(index) != nullptr; index++) {
            backend_ = field_.backend_name(index);
            if (field_.set_backend(backend_.c_str()) == 0) {
                add_chain_rows(rows, backend_ == best);
                add_array_rows(rows, "vec_axpy");
                add_array_rows(rows, "vec_mul");
            }
        }
    }

  private:
    static const bench_field &load(const std::filesystem::path &library) {
        void *handle = dlopen(std::filesystem::absolute(library).c_str(), RTLD_NOW | RTLD_LOCAL);
        const void *adapter = handle != nullptr ? dlsym(handle, "probe_adapter") : nullptr;
        if (adapter == nullptr) {
            throw std::runtime_error(dlerror());
        }
        return *static_cast<const bench_field *>(adapter);
    }

    // Random elements, whose spare bits are zero.
    void fill(Buffer &buffer, std::mt19937 &random) const {
        for (size_t i = 0; i < buffer.size(); i++) {
            const size_t bits_below = std::min(8 * (i % field_.element_bytes), field_.bits);
            const size_t bits_here = std::min<size_t>(field_.bits - bits_below, 8);
            buffer[i] = static_cast<uint8_t>(random() % (1U << bits_here));
        }
    }

    // Rows with the same `work` share a measurement.
    bench::Row row(const std::string &kind, const std::string &work,
                   const std::function<void()> &run) const {
        bench::Row result;
        result.title = name_ + ", " + kind + ", " + backend_;
        result.backend = backend_;
        result.ours = {"gfgen/" + name_ + " " + work + " " + backend_, run,
                       [this, backend = backend_] { field_.set_backend(backend.c_str()); }};
        result.tags = {{"field", name_}, {"case", kind}};
        return result;
    }

    void add_chain_rows(std::vector<bench::Row> &rows, bool beside_ntl) {
        const auto add = [&](const char *kind, auto *chain, auto *peer) {
            const auto run = [this, chain] { chain(dst_.data(), a_.data(), chain_length); };
            rows.push_back(row(kind, kind, run));
            rows.back().tags["steps"] = std::to_string(chain_length);
            if (beside_ntl) {
                rows.back().peers = {peer(field_.bits, chain_length)};
            }
        };
        add("mul", field_.mul_chain, ntl_mul_chain);
        add("inv", field_.inv_chain, ntl_inv_chain);
    }

    // Misaligned operands start one, two and three elements past a cache line.
    bench::Row array_row(const std::string &operation, const std::string &length, size_t n,
                         bool misaligned) {
        const size_t offset = misaligned ? field_.element_bytes : 0;
        uint8_t *dst = dst_.data() + offset;
        const uint8_t *a = a_.data() + 2 * offset;
        const uint8_t *b = b_.data() + 3 * offset;
        const auto call = operation == "vec_axpy" ? field_.axpy : field_.mul;
        const std::string suffix = misaligned ? " misaligned" : "";
        return row(operation + " " + length + suffix, operation + " " + std::to_string(n) + suffix,
                   [=] { call(dst, a, b, n); });
    }

    void add_array_rows(std::vector<bench::Row> &rows, const std::string &operation) {
        const size_t size = field_.element_bytes;
        for (const size_t bytes : short_lengths) {
            const size_t n = (bytes + size - 1) / size;
            rows.push_back(array_row(operation, std::to_string(bytes) + " B", n, false));
        }
        const size_t n = operand_bytes / size;
        for (const bool misaligned : {false, true}) {
            rows.push_back(array_row(operation, "16 KiB", n, misaligned));
            rows.back().bytes = static_cast<double>(n * size);
            rows.back().tags["bits"] = std::to_string(field_.bits);
            rows.back().tags["elements"] = std::to_string(n);
        }
    }

    Buffer dst_, a_, b_;
    std::string name_;
    const bench_field &field_;
    std::string backend_; // that of the rows being added
};

bench::Suite make_suite(const bench::Arguments &libraries) {
    static std::vector<std::unique_ptr<Probe>> probes;
    if (libraries.empty()) {
        throw std::runtime_error("name some fields' libraries; bench/cliffs.py builds them");
    }
    bench::Suite suite{"every back end"};
    note_ntl_version(suite);
    for (const std::string &library : libraries) {
        probes.push_back(std::make_unique<Probe>(library));
        probes.back()->add_rows(suite.rows);
    }
    return suite;
}

} // namespace

int main(int argc, char **argv) {
    return bench::run(argc, argv, make_suite);
}
