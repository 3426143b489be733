#include "methods.hpp"

#include "common/error.hpp"
#include "common/text.hpp"

namespace gfgen::tool {

std::vector<polymul_method> all_methods() {
    std::vector<polymul_method> methods;
    for (int i = POLYMUL_AUTO; i <= POLYMUL_SHELLS; i++) {
        methods.push_back(static_cast<polymul_method>(i));
    }
    return methods;
}

std::string method_list() {
    std::string list;
    for (const polymul_method method : all_methods()) {
        list += list.empty() ? "" : ", ";
        list += polymul_method_name(method);
    }
    return list;
}

polymul_method parse_method(const std::string &name) {
    polymul_method method = POLYMUL_AUTO;
    if (polymul_method_from_name(&method, name.c_str()) != POLYMUL_OK) {
        throw UsageError("there is no method " + quote(name) + "; the methods are " +
                         method_list());
    }
    return method;
}

size_t product_limit(polymul_method method) {
    return method == POLYMUL_SHELLS ? POLYMUL_SHELLS_MAX_WORDS : POLYMUL_MAX_WORDS;
}

void multiply_by(polymul_method method, uint64_t *c, const uint64_t *a, size_t na,
                 const uint64_t *b, size_t nb) {
    const polymul_options options{method, nullptr, 0};
    const int error = polymul_with(c, a, na, b, nb, &options);
    if (error != POLYMUL_OK) {
        throw std::runtime_error(polymul_strerror(error));
    }
}

} // namespace gfgen::tool
