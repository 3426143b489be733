#include "commands.hpp"
#include "inputs.hpp"
#include "output.hpp"

namespace rainbow_tool {

int sign(const Options &options) {
    const Scheme scheme(options.scheme);
    check_standard_input({options.key, options.file});
    const Bytes key = read_object(scheme, RAINBOW_SECRET_KEY, options.key);
    const File input = File::open_input(options.file);
    OutputFile output = open_output(options, RAINBOW_SIGNATURE, {options.key, options.file});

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

} // namespace rainbow_tool
