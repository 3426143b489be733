#include "commands.hpp"
#include "support/code.hpp"
#include "support/console.hpp"

namespace raidq {

Status limit_command(const Options &options) {
    std::vector<std::vector<uint16_t>> lists;
    lists.reserve(options.inputs.size());
    for (const std::string &text : options.inputs) {
        lists.push_back(parse_generators(text));
    }
    Json results = Json::array();
    for (const std::vector<uint16_t> &generators : lists) {
        const unsigned limit = generators_limit(generators);
        const bool unlimited = limit == RAIDQ_NO_LIMIT;
        say(options, unlimited ? "unlimited" : std::to_string(limit));
        results.push(Json::object()
                         .set("generators", Json::array(generators))
                         .set("limit", unlimited ? Json::null() : Json(limit)));
    }
    return emit(options, Status::ok, Json::object().set("limits", results));
}

} // namespace raidq
