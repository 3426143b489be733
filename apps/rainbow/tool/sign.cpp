// The commands `sign` and `verify`.
#include "commands.hpp"
#include "common/error.hpp"
#include "common/output_file.hpp"
#include "inputs.hpp"

#include <iostream>

namespace rainbow_tool {

int sign(const Options &options) {
    using namespace gfgen::tool;
    const Scheme scheme(options.scheme);
    check_standard_input({options.key, options.file});
    check_output(options.output, {options.key, options.file});
    const Bytes key = read_object(scheme, RAINBOW_SECRET_KEY, options.key);
    const File input = File::open_input(options.file);
    OutputOptions output_options;
    output_options.overwrite = options.force;
    OutputFile output(options.output, output_options);
    check_not_terminal(output.file());

    const auto signer =
        construct(rainbow_signer_new, rainbow_signer_free, scheme.get(), key.data(), key.size());
    const auto message = read_message(scheme, input);
    Bytes signature(scheme.bytes(RAINBOW_SIGNATURE));
    check(rainbow_message_sign(message.get(), signer.get(), signature.data(), signature.size(),
                               nullptr));
    output.file().write(signature.data(), signature.size());
    output.commit();
    return 0;
}

int verify(const Options &options) {
    using namespace gfgen::tool;
    const Scheme scheme(options.scheme);
    check_standard_input({options.key, options.file, options.signature});
    const Bytes key = read_object(scheme, RAINBOW_PUBLIC_KEY, options.key);
    const auto verifier = construct(rainbow_verifier_new, rainbow_verifier_free, scheme.get(),
                                    key.data(), key.size());
    const File input = File::open_input(options.file);
    const File signature_file = File::open_input(options.signature);
    const size_t expected = scheme.bytes(RAINBOW_SIGNATURE);
    const Bytes signature = read_at_most(signature_file, expected);
    if (signature.size() != expected) {
        print_error("rainbow", signature_file.label() + " is too " +
                                   (signature.size() < expected ? "short" : "long") +
                                   ": a signature of " + scheme.name() + " has " +
                                   std::to_string(expected) + " bytes");
        std::cout << "invalid\n";
        return 1;
    }
    const auto message = read_message(scheme, input);
    const int verdict =
        rainbow_message_verify(message.get(), verifier.get(), signature.data(), signature.size());
    if (verdict == RAINBOW_ERROR_INVALID_SIGNATURE) {
        std::cout << "invalid\n";
        return 1;
    }
    check(verdict);
    std::cout << "valid\n";
    return 0;
}

} // namespace rainbow_tool
