// The library's methods, as the command line names them.
#pragma once

#include <gfgen/polymul.h>

#include <string>
#include <vector>

namespace gfgen::tool {

std::vector<polymul_method> all_methods();
// "auto, schoolbook, ..."
std::string method_list();
// Throws UsageError for an unknown name.
polymul_method parse_method(const std::string &name);
// The most words in a product by this method.
size_t product_limit(polymul_method method);
// polymul_with by this method, with its errors as exceptions.
void multiply_by(polymul_method method, uint64_t *c, const uint64_t *a, size_t na,
                 const uint64_t *b, size_t nb);

} // namespace gfgen::tool
