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

} // namespace gfgen::tool
