#include "shards/discover.hpp"

#include "support/console.hpp"
#include "support/naming.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace raidq {
namespace {

// How far to look into a file that gives no sign of being a shard.
constexpr uint64_t stripes_to_sample = 32;

// The index of the first sound chunk that the file holds for this set.
std::optional<unsigned> index_from_chunks(StoredFile &file, const SetInfo &set, uint64_t stripes) {
    Bytes record(set.chunk_size + seal_size);
    stripes = std::min(stripes, set.stripes());
    for (uint64_t stripe = 0; stripe < stripes && set.record_offset(stripe) < file.size();
         stripe++) {
        const size_t length = set.chunk_length(stripe);
        if (!file.read(record.data(), length + seal_size, set.record_offset(stripe))) {
            continue;
        }
        const uint64_t hash = hash_bytes(record.data(), length);
        const uint64_t digest = load_le(&record[length]);
        const uint64_t tag = load_le(&record[length + 8]);
        for (unsigned index = 0; index < set.code.blocks(); index++) {
            if (chunk_tag(set.id, index, stripe, digest, hash) == tag) {
                return index;
            }
        }
    }
    return std::nullopt;
}

// When a file's two headers disagree, as after a copy over another shard was cut short, its chunks
// decide. It may then serve two sets.
std::vector<ShardHeader> settle_claims(StoredFile &file, std::vector<ShardHeader> claims) {
    if (claims.size() < 2) {
        return claims;
    }
    std::vector<ShardHeader> upheld;
    for (const ShardHeader &claim : claims) {
        const std::optional<unsigned> index = index_from_chunks(file, claim.set, UINT64_MAX);
        const bool repeats = !upheld.empty() && upheld.front().set.header(0) == claim.set.header(0);
        if (index && !repeats) {
            upheld.push_back({claim.set, *index});
        }
    }
    claims.resize(1);
    return upheld.empty() ? claims : upheld;
}

std::vector<ShardHeader> claims_of(const std::string &path, Discovery &found) {
    StoredFile file(path);
    const FoundHeaders headers = read_headers(file, shard_format);
    if (!file.error().empty() && parse_numbered(path, shard_suffix)) {
        warn(file.error());
    }
    std::vector<ShardHeader> claims;
    for (const Bytes &header : headers.sound) {
        if (const std::optional<ShardHeader> claim = parse_shard_header(header)) {
            claims.push_back(*claim);
        }
    }
    if (claims.empty() && headers.other_version != 0) {
        found.newer_files.push_back({path, headers.other_version});
    } else if (claims.empty()) {
        found.unknown.push_back(path);
    }
    return settle_claims(file, claims);
}

// Gives a file without a sound header to the set whose chunks it holds.
bool adopt(const std::string &path, std::vector<ShardSet> &sets) {
    StoredFile file(path);
    for (ShardSet &set : sets) {
        const bool likely = file.size() == set.info.shard_size() ||
                            is_numbered_after(path, set.info.name, shard_suffix);
        if (!likely && set.distinct_shards() == set.info.code.blocks()) {
            continue;
        }
        const uint64_t stripes = likely ? UINT64_MAX : stripes_to_sample;
        if (const std::optional<unsigned> index = index_from_chunks(file, set.info, stripes)) {
            set.files.push_back({path, *index});
            return true;
        }
    }
    return false;
}

// Among copies of a shard, the one under its proper name comes first and a temporary one last.
void sort_files(ShardSet &set) {
    const auto rank = [&](const ShardFile &file) {
        return std::make_tuple(file.index, is_temporary(file.path),
                               base_name(file.path) != set.shard_name(file.index), file.path);
    };
    std::sort(set.files.begin(), set.files.end(),
              [&](const ShardFile &a, const ShardFile &b) { return rank(a) < rank(b); });
}

// A set with nothing but temporary files is the work of an `encode` that never took effect.
bool was_committed(const ShardSet &set) {
    return std::any_of(set.files.begin(), set.files.end(),
                       [](const ShardFile &file) { return !is_temporary(file.path); });
}

} // namespace

unsigned ShardSet::distinct_shards() const {
    std::set<unsigned> indices;
    for (const ShardFile &file : files) {
        indices.insert(file.index);
    }
    return static_cast<unsigned>(indices.size());
}

std::vector<std::string> ShardSet::paths() const {
    std::vector<std::string> all;
    all.reserve(files.size());
    for (const ShardFile &file : files) {
        all.push_back(file.path);
    }
    return all;
}

std::string ShardSet::shard_name(unsigned index) const {
    return numbered_name(info.name, index, shard_suffix);
}

Discovery discover_shards(const Options &options, Inputs inputs) {
    Discovery found;
    found.inputs = std::move(inputs);
    // Shards are of one set only if their headers agree in everything but the index.
    std::map<std::tuple<std::string, uint64_t, Bytes>, ShardSet> sets;
    for (const std::string &path : found.inputs.files) {
        for (const ShardHeader &claim : claims_of(path, found)) {
            ShardSet &set = sets[{claim.set.name, claim.set.created, claim.set.header(0)}];
            set.info = claim.set;
            set.files.push_back({path, claim.index});
        }
    }
    for (auto &[key, set] : sets) {
        if (was_committed(set)) {
            const bool selected = is_selected(options, set.info.name, set.info.id);
            (selected ? found.sets : found.unselected).push_back(std::move(set));
        }
    }
    const auto adopted = [&](const std::string &path) { return adopt(path, found.sets); };
    found.unknown.erase(std::remove_if(found.unknown.begin(), found.unknown.end(), adopted),
                        found.unknown.end());
    std::for_each(found.sets.begin(), found.sets.end(), sort_files);
    return found;
}

} // namespace raidq
