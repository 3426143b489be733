// The library's codes: chosen by options, stored in headers, owned by objects.
#pragma once

#include "options.hpp"
#include "support/bytes.hpp"
#include "support/common.hpp"

#include <gfgen/raidq.h>

#include <memory>

namespace raidq {

// Names a code outright, so that stored data does not depend on the library's defaults.
struct CodeSpec {
    unsigned k = 0;
    unsigned m = 0;
    std::vector<uint16_t> generators; // m of them; none for Cauchy

    [[nodiscard]] unsigned blocks() const {
        return k + m;
    }
    [[nodiscard]] bool is_cauchy() const {
        return generators.empty();
    }
    // "10+4, generators 0x01,0x02,0x85,0x0100"
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Json json() const;

    void write(ByteWriter &writer) const;
    // Nothing if the fields are out of range.
    static std::optional<CodeSpec> read(ByteReader &reader);
};

class Code {
  public:
    // Throws Refusal if the stored code does not exist.
    explicit Code(const CodeSpec &spec);
    // The code that -k, -m, --generators and --cauchy ask for. Throws UsageError.
    static Code choose(const Options &options, uint64_t default_k, uint64_t default_m);
    // A larger code with the same coefficients. Throws UsageError, saying why there is none.
    [[nodiscard]] Code grown(uint64_t k, uint64_t m) const;

    [[nodiscard]] const CodeSpec &spec() const {
        return spec_;
    }
    [[nodiscard]] const raidq_code *get() const {
        return code_.get();
    }

    // Computes the last m of the k + m blocks from the first k.
    void encode(uint8_t *const *blocks, size_t length) const;
    // Rebuilds the first `wanted` of the lost blocks. Quick when the losses are the last call's.
    void rebuild(uint8_t *const *blocks, const std::vector<unsigned> &lost, size_t wanted,
                 size_t length);

  private:
    explicit Code(raidq_code *code);

    std::unique_ptr<raidq_code, void (*)(raidq_code *)> code_;
    CodeSpec spec_;
    std::unique_ptr<raidq_decoder, void (*)(raidq_decoder *)> decoder_{nullptr, raidq_decoder_free};
    std::vector<unsigned> decoder_lost_;
    size_t decoder_wanted_ = 0;
};

constexpr unsigned default_data_blocks = 10;
constexpr unsigned default_checksums = 4;

// Reads "1,2,0x85". Throws UsageError.
std::vector<uint16_t> parse_generators(const std::string &text);
std::string generators_text(const std::vector<uint16_t> &generators);
unsigned generators_limit(const std::vector<uint16_t> &generators);

// For library calls whose arguments are known to be valid.
void expect_ok(int error);

} // namespace raidq
