#include "raw/blocks.hpp"

#include "support/inputs.hpp"
#include "support/naming.hpp"
#include "support/numbers.hpp"

#include <algorithm>
#include <set>

namespace raidq {
namespace {

void add_raw_block(RawSet &set, const std::string &path, const NumberedName &numbered) {
    if (!set.name.empty() && set.name != numbered.name) {
        throw UsageError("there are blocks of " + quote(set.name) + " and of " +
                         quote(numbered.name) + "; choose one with --name");
    }
    if (numbered.index >= set.paths.size()) {
        throw UsageError(quote(path) + " is beyond the " + count_text(set.paths.size(), "block") +
                         " of this code; check -k and -m");
    }
    if (!set.paths[numbered.index].empty()) {
        throw UsageError(quote(set.paths[numbered.index]) + " and " + quote(path) +
                         " are both block " + std::to_string(numbered.index));
    }
    set.name = numbered.name;
    set.paths[numbered.index] = path;
}

// The length that --size implies; else the longest, so that no block is shortened on a guess.
uint64_t settle_block_length(const Options &options, const RawSet &set) {
    std::set<uint64_t> lengths;
    for (const std::string &path : set.present_paths()) {
        lengths.insert(StoredFile(path).size());
    }
    const uint64_t longest = *lengths.rbegin();
    if (!options.size) {
        return round_up(longest, raidq_length_multiple(set.code.get()));
    }
    const uint64_t length = raw_block_length(set.code, std::min(*options.size, UINT64_MAX / 2));
    if (lengths.count(length) == 0) {
        throw UsageError("--size " + std::to_string(*options.size) + " means blocks of " +
                         count_text(length, "byte") + ", but the longest has " +
                         std::to_string(longest) + "; check --size, -k and -m");
    }
    return length;
}

} // namespace

uint64_t raw_block_length(const Code &code, uint64_t file_size) {
    return round_up(divide_up(file_size, code.spec().k), raidq_length_multiple(code.get()));
}

RawSet RawSet::find(const Options &options) {
    if (!options.k || (!options.m && !options.generators)) {
        throw UsageError("bare blocks do not describe themselves; --raw needs -k and -m");
    }
    if (options.set) {
        throw UsageError("bare blocks have no set identity; choose them with --name");
    }
    RawSet set{Code::choose(options, 0, 0), {}, 0, {}, {}};
    const Inputs inputs = gather_inputs(options.inputs);
    set.folders = inputs.folders;
    set.paths.resize(set.code.spec().blocks());
    for (const std::string &path : inputs.files) {
        const std::optional<NumberedName> numbered = parse_numbered(path, raw_suffix);
        if (numbered && options.name.value_or(numbered->name) == numbered->name) {
            add_raw_block(set, path, *numbered);
        }
    }
    if (set.name.empty()) {
        throw Refusal(Status::unrecoverable,
                      "found no bare blocks, which are named like " +
                          quote(numbered_name(options.name.value_or("NAME"), 0, raw_suffix)));
    }
    set.block_length = settle_block_length(options, set);
    return set;
}

std::vector<std::string> RawSet::present_paths() const {
    std::vector<std::string> present = paths;
    present.erase(std::remove(present.begin(), present.end(), ""), present.end());
    return present;
}

} // namespace raidq
