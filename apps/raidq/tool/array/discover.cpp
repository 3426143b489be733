#include "array/discover.hpp"

#include "array/paths.hpp"
#include "support/console.hpp"
#include "support/naming.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace raidq {
namespace {

struct ParityClaim {
    std::string path;
    ParityHeader header;
};

// The headers of one revision differ only in m, after `grow` added a checksum.
bool is_same_revision(const ParityHeader &a, const ParityHeader &b) {
    return a.state.revision == b.state.revision && a.catalogue_hash == b.catalogue_hash;
}

std::optional<ArrayState> read_state(const ParityClaim &claim) {
    StoredFile file(claim.path);
    const uint64_t size = claim.header.catalogue_size;
    if (file.size() < parity_format.size + size) {
        return std::nullopt;
    }
    for (const uint64_t offset :
         {uint64_t{parity_format.size}, file.size() - parity_format.size - size}) {
        if (std::optional<ArrayState> state =
                claim.header.with_catalogue(file.read(size, offset))) {
            return state;
        }
    }
    return std::nullopt;
}

// A revision takes effect with its first rename; until then its files are all temporary.
const ParityHeader *latest_header(const std::vector<ParityClaim> &claims) {
    const auto rank = [](const ParityHeader &header) {
        return std::make_pair(header.state.generation, header.state.code.m);
    };
    const ParityHeader *latest = nullptr;
    for (const ParityClaim &claim : claims) {
        if (!is_temporary(claim.path) &&
            (latest == nullptr || rank(claim.header) > rank(*latest))) {
            latest = &claim.header;
        }
    }
    return latest;
}

std::optional<ArrayState> latest_state(const std::vector<ParityClaim> &claims,
                                       const ParityHeader &latest) {
    for (const ParityClaim &claim : claims) {
        if (is_same_revision(claim.header, latest)) {
            if (std::optional<ArrayState> state = read_state({claim.path, latest})) {
                return state;
            }
        }
    }
    return std::nullopt;
}

void add_parity_files(Array &array, const ParityHeader &latest,
                      const std::vector<ParityClaim> &claims,
                      const std::vector<std::string> &unknown) {
    for (const ParityClaim &claim : claims) {
        const unsigned index = claim.header.index;
        const bool stale = !is_same_revision(claim.header, latest);
        if (is_temporary(claim.path)) {
            array.leftovers.push_back(claim.path);
        } else if (stale && claim.header.state.generation == latest.state.generation) {
            array.rivals.push_back(claim.path);
        }
        // A stale file under another name is somebody's backup.
        if (index < array.state.code.m &&
            (!stale || base_name(claim.path) == array.parity_name(index))) {
            array.files.push_back({claim.path, index, stale, claim.header.root});
        }
    }
    // A file that has lost both headers is known by its name. Its tags show what is still good.
    for (const std::string &path : unknown) {
        const std::optional<NumberedName> numbered = parse_numbered(path, parity_suffix);
        if (numbered && numbered->name == array.state.name &&
            numbered->index < array.state.code.m) {
            array.files.push_back({path, numbered->index, false, std::nullopt});
        }
    }
    const auto rank = [&](const ParityFile &file) {
        return std::make_tuple(file.index, base_name(file.path) != array.parity_name(file.index),
                               file.stale, !file.root, file.path);
    };
    std::sort(array.files.begin(), array.files.end(),
              [&](const ParityFile &a, const ParityFile &b) { return rank(a) < rank(b); });
}

// Parity files that were moved apart disagree on the root; the members decide.
std::string find_root(const Array &array) {
    std::string best;
    ptrdiff_t most = -1;
    std::set<std::string> tried;
    for (const ParityFile &file : array.files) {
        if (file.stale || !file.root) {
            continue;
        }
        const std::string root = actual_root(*file.root, file.path);
        if (!tried.insert(root).second) {
            continue;
        }
        const ptrdiff_t present = std::count_if(
            array.state.members.begin(), array.state.members.end(),
            [&](const Member &member) { return path_exists(join_path(root, member.name)); });
        if (present > most) {
            most = present;
            best = root;
        }
    }
    return best;
}

} // namespace

const ParityFile *Array::home(unsigned index) const {
    const auto found = std::find_if(files.begin(), files.end(), [&](const ParityFile &file) {
        return file.index == index && !is_temporary(file.path);
    });
    return found == files.end() ? nullptr : &*found;
}

std::vector<std::string> Array::home_paths() const {
    std::vector<std::string> paths;
    for (unsigned index = 0; index < state.code.m; index++) {
        if (const ParityFile *file = home(index)) {
            paths.push_back(file->path);
        }
    }
    return paths;
}

std::string Array::parity_name(unsigned index) const {
    return numbered_name(state.name, index, parity_suffix);
}

std::string Array::member_path(size_t member) const {
    return join_path(root, state.members[member].name);
}

size_t Array::member_named(const std::string &text) const {
    for (size_t member = 0; member < state.members.size(); member++) {
        if (resolve_path(text) == resolve_path(member_path(member))) {
            return member;
        }
    }
    for (size_t member = 0; member < state.members.size(); member++) {
        if (text == state.members[member].name) {
            return member;
        }
    }
    throw UsageError(quote(text) + " is not a member of " + state.title() +
                     "; `raidq info` lists them");
}

ArrayDiscovery discover_arrays(const Options &options, const Inputs &inputs) {
    ArrayDiscovery found;
    std::map<std::string, std::vector<ParityClaim>> claims_by_id;
    std::vector<std::string> unknown;
    for (const std::string &path : inputs.files) {
        StoredFile file(path);
        const FoundHeaders headers = read_headers(file, parity_format);
        std::optional<ParityHeader> header;
        for (size_t i = 0; i < headers.sound.size() && !header; i++) {
            header = ParityHeader::parse(headers.sound[i]);
        }
        if (header) {
            claims_by_id[header->state.id.text()].push_back({path, *header});
        } else if (headers.other_version != 0) {
            found.newer_files.push_back({path, headers.other_version});
        } else {
            unknown.push_back(path);
        }
    }
    for (const auto &[id, claims] : claims_by_id) {
        const ParityHeader *latest = latest_header(claims);
        if (latest == nullptr) {
            continue;
        }
        const std::optional<ArrayState> state = latest_state(claims, *latest);
        if (!state) {
            warn("no copy of the list of members in " + quote(claims.front().path) + " is valid");
            for (const ParityClaim &claim : claims) {
                found.unusable.push_back(claim.path);
            }
        } else if (is_selected(options, state->name, state->id)) {
            Array array{*state, {}, {}, {}, inputs.folders, {}};
            add_parity_files(array, *latest, claims, unknown);
            array.root = options.root ? resolve_path(*options.root) : find_root(array);
            found.arrays.push_back(std::move(array));
        }
    }
    return found;
}

} // namespace raidq
