#include "commands.hpp"
#include "common/cleanup.hpp"
#include "common/output_file.hpp"
#include "inputs.hpp"

namespace rainbow_tool {
namespace {

void generate_from_seed(KeyPair &keys, const Scheme &scheme, const std::string &path) {
    const auto file = File::open_input(path);
    const size_t expected = rainbow_seed_bytes(scheme.get());
    const Bytes seed = read_at_most(file, expected);
    if (seed.size() != expected) {
        throw UsageError(file.label() + " is too " + (seed.size() < expected ? "short" : "long") +
                         ": a seed of " + scheme.name() + " is " + std::to_string(expected) +
                         " raw bytes");
    }
    check(rainbow_keygen_from_seed(scheme.get(), keys.public_key.data(), keys.public_key.size(),
                                   keys.secret_key.data(), keys.secret_key.size(), seed.data(),
                                   seed.size()));
}

} // namespace

int keygen(const Options &options) {
    const Scheme scheme(options.scheme);
    if (options.output.empty() || options.output == "-" || options.output.back() == '/') {
        throw UsageError("-o " + quote(options.output) +
                         " is no name: keygen writes the files NAME.pk and NAME.sk");
    }
    OutputOptions public_options;
    public_options.overwrite = options.force;
    public_options.trusted_path = false;
    OutputOptions secret_options = public_options;
    secret_options.mode = 0600;
    OutputFile secret_file(options.output + ".sk", secret_options);
    OutputFile public_file(options.output + ".pk", public_options);

    KeyPair keys(scheme);
    if (options.seed_file.empty()) {
        keys.generate(scheme);
    } else {
        generate_from_seed(keys, scheme, options.seed_file);
    }
    secret_file.file().write(keys.secret_key.data(), keys.secret_key.size());
    public_file.file().write(keys.public_key.data(), keys.public_key.size());
    secret_file.finish();
    public_file.finish();
    {
        // The secret key goes last: if the other fails, an old secret key is still there.
        const SignalsDeferred together;
        public_file.commit();
        secret_file.commit();
    }
    print_error("rainbow", "warning: " + scheme.warning());
    return 0;
}

} // namespace rainbow_tool
