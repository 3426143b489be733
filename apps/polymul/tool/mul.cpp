#include "mul.hpp"

#include "common/error.hpp"
#include "common/output_file.hpp"
#include "methods.hpp"
#include "polynomial.hpp"

namespace gfgen::tool {
namespace {

std::string output_path(const MulRequest &request) {
    if (!request.output.empty()) {
        return request.output;
    }
    if (!request.hex) {
        throw UsageError("give the product's file with -o, or -o - for standard output");
    }
    return "-";
}

Polynomial multiply(const Polynomial &a, const Polynomial &b, polymul_method method) {
    Polynomial product{Words(a.words.size() + b.words.size()), a.bytes + b.bytes};
    multiply_by(method, product.words.data(), a.words.data(), a.words.size(), b.words.data(),
                b.words.size());
    return product;
}

} // namespace

void run_mul(const MulRequest &request) {
    const polymul_method method = parse_method(request.method);
    if (request.a == "-" && request.b == "-") {
        throw UsageError("only one operand can come from standard input");
    }
    const File a_file = File::open_input(request.a);
    const File b_file = File::open_input(request.b);
    OutputOptions options;
    options.overwrite = request.force;
    OutputFile output(output_path(request), options);

    const auto read = request.hex ? read_hex : read_packed;
    const size_t limit = product_limit(method) * sizeof(uint64_t);
    // Leaving room for b now spares reading a long a before refusing the pair.
    const size_t b_bytes = request.hex ? 0 : b_file.size().value_or(0);
    const Polynomial a = read(a_file, b_bytes <= limit ? limit - b_bytes : limit);
    const Polynomial b = read(b_file, limit - a.words.size() * sizeof(uint64_t));

    const auto write = request.hex ? write_hex : write_packed;
    write(output.file(), multiply(a, b, method));
    output.commit();
}

} // namespace gfgen::tool
