// NIST's known-answer records.
#include "commands.hpp"
#include "common/file.hpp"
#include "scheme.hpp"

#include <gfgen/rainbow_nist.h>

#include <numeric>

namespace rainbow_tool {
namespace {

std::string hex(const Bytes &bytes) {
    const char *digits = "0123456789ABCDEF";
    std::string text(2 * bytes.size(), '0');
    for (size_t i = 0; i < bytes.size(); i++) {
        text[2 * i] = digits[bytes.data()[i] >> 4];
        text[2 * i + 1] = digits[bytes.data()[i] & 15];
    }
    return text;
}

Bytes draw(rainbow_nist_drbg &generator, size_t length) {
    Bytes bytes(length);
    check(rainbow_nist_drbg_fill(&generator, bytes.data(), length));
    return bytes;
}

std::string record(const Scheme &scheme, uint32_t count, const Bytes &seed, const Bytes &message) {
    rainbow_nist_drbg generator;
    check(rainbow_nist_drbg_start(&generator, seed.data()));
    const rainbow_random random = {rainbow_nist_drbg_fill, &generator};
    KeyPair keys(scheme);
    keys.generate(scheme, &random);
    Bytes signature(scheme.bytes(RAINBOW_SIGNATURE));
    check(rainbow_sign(scheme.get(), signature.data(), signature.size(), message.data(),
                       message.size(), keys.secret_key.data(), keys.secret_key.size(), &random));
    check(rainbow_verify(scheme.get(), signature.data(), signature.size(), message.data(),
                         message.size(), keys.public_key.data(), keys.public_key.size()));

    std::string text;
    const auto line = [&text](const char *name, const std::string &value) {
        text.append(name).append(" = ").append(value).append("\n");
    };
    line("count", std::to_string(count));
    line("seed", hex(seed));
    line("mlen", std::to_string(message.size()));
    line("msg", hex(message));
    line("pk", hex(keys.public_key));
    line("sk", hex(keys.secret_key));
    line("smlen", std::to_string(message.size() + signature.size()));
    line("sm", hex(message) + hex(signature));
    return text;
}

} // namespace

int kat(const Options &options) {
    const Scheme scheme(options.scheme);
    const auto output = File::standard_output();
    std::array<uint8_t, 48> entropy{};
    std::iota(entropy.begin(), entropy.end(), 0);
    rainbow_nist_drbg requests;
    check(rainbow_nist_drbg_start(&requests, entropy.data()));
    for (uint32_t count = 0; count < options.count; count++) {
        const Bytes seed = draw(requests, entropy.size());
        const Bytes message = draw(requests, 33 * (size_t{count} + 1));
        const std::string text = record(scheme, count, seed, message);
        if (count > 0) {
            output.write("\n", 1);
        }
        output.write(text.data(), text.size());
    }
    return 0;
}

} // namespace rainbow_tool
