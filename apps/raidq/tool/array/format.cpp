#include "array/format.hpp"

#include "support/naming.hpp"
#include "support/numbers.hpp"

#include <algorithm>
#include <ctime>
#include <set>

namespace raidq {
namespace {

constexpr size_t tag_size = 8;

bool is_member_name(const std::string &name) {
    for (size_t start = 0; start <= name.size();) {
        const size_t end = std::min(name.find('/', start), name.size());
        if (!is_plain_name(name.substr(start, end - start))) {
            return false;
        }
        start = end + 1;
    }
    return name.size() <= longest_member_name;
}

std::optional<Member> read_member(ByteReader &reader) {
    Member member;
    member.size = reader.get<uint64_t>();
    member.seconds = static_cast<int64_t>(reader.get<uint64_t>());
    member.nanoseconds = reader.get<uint32_t>();
    member.mode = reader.get<uint32_t>();
    member.digest = reader.get<uint64_t>();
    member.name = reader.get_text();
    if (member.size > largest_file || member.nanoseconds >= 1'000'000'000 || member.mode > 0777 ||
        !is_member_name(member.name)) {
        return std::nullopt;
    }
    return member;
}

} // namespace

uint64_t ArrayState::longest_member() const {
    uint64_t longest = 0;
    for (const Member &member : members) {
        longest = std::max(longest, member.size);
    }
    return longest;
}

uint64_t ArrayState::stripes() const {
    return divide_up(longest_member(), chunk_size);
}

size_t ArrayState::bytes_in(uint64_t stripe, uint64_t size) const {
    return std::min<uint64_t>(chunk_size, size - std::min(size, stripe * chunk_size));
}

Bytes ArrayState::catalogue() const {
    ByteWriter writer;
    writer.put(written);
    writer.put_text(name);
    for (const Member &member : members) {
        writer.put(member.size);
        writer.put(static_cast<uint64_t>(member.seconds));
        writer.put(member.nanoseconds);
        writer.put(member.mode);
        writer.put(member.digest);
        writer.put_text(member.name);
    }
    return writer.bytes();
}

void ArrayState::advance() {
    revision = Id::random();
    generation++;
    written = static_cast<uint64_t>(std::time(nullptr));
}

std::string ArrayState::title() const {
    return "array " + quote(name) + " (set " + id.short_text() + ")";
}

std::string ArrayState::text() const {
    return title() + ": " + code.text() + ", revision " + std::to_string(generation) + " of " +
           time_text(written);
}

Json ArrayState::json() const {
    return Json::object()
        .set("name", name)
        .set("set", id.text())
        .set("revision", generation)
        .set("created", written)
        .set("code", code.json())
        .set("chunk_size", chunk_size)
        .set("stripes", stripes())
        .set("format_version", parity_format.version);
}

ParityLayout::ParityLayout(const ArrayState &state)
    : longest_(state.longest_member()), stripes_(state.stripes()), chunk_size_(state.chunk_size),
      catalogue_size_(state.catalogue().size()), row_size_((8 * state.members.size()) + tag_size) {}

size_t ParityLayout::chunk_length(uint64_t stripe) const {
    return round_up(std::min<uint64_t>(chunk_size_, longest_ - (stripe * chunk_size_)), 2);
}

uint64_t ParityLayout::record_offset(uint64_t stripe) const {
    return parity_format.size + catalogue_size_ + (stripe * (row_size_ + tag_size + chunk_size_));
}

uint64_t ParityLayout::second_catalogue_offset() const {
    return record_offset(0) + (stripes_ * (row_size_ + tag_size)) + round_up(longest_, 2);
}

uint64_t ParityLayout::second_header_offset() const {
    return second_catalogue_offset() + catalogue_size_;
}

ParityHeader ParityHeader::of(const ArrayState &state, unsigned index, const std::string &root) {
    const Bytes catalogue = state.catalogue();
    return {{state.id, state.revision, state.generation, state.code, state.chunk_size, {}, 0, {}},
            index,
            static_cast<uint32_t>(catalogue.size()),
            hash_bytes(catalogue.data(), catalogue.size()),
            root};
}

Bytes ParityHeader::bytes() const {
    ByteWriter writer = parity_format.begin({index, state.chunk_size, state.id, state.code});
    state.revision.write(writer);
    writer.put(state.generation);
    writer.put(catalogue_hash);
    writer.put(catalogue_size);
    writer.put_text(root);
    return parity_format.seal(writer);
}

std::optional<ParityHeader> ParityHeader::parse(const Bytes &header) {
    ByteReader reader(header);
    const std::optional<CommonFields> common = CommonFields::read(reader);
    if (!common) {
        return std::nullopt;
    }
    ParityHeader parsed;
    parsed.index = common->index;
    parsed.state.id = common->id;
    parsed.state.code = common->code;
    parsed.state.chunk_size = common->chunk_size;
    parsed.state.revision = Id::read(reader);
    parsed.state.generation = reader.get<uint64_t>();
    parsed.catalogue_hash = reader.get<uint64_t>();
    parsed.catalogue_size = reader.get<uint32_t>();
    parsed.root = reader.get_text();
    if (parsed.index >= common->code.m || parsed.catalogue_size > largest_catalogue ||
        parsed.state.generation > largest_file || parsed.root.find('\0') != std::string::npos ||
        parsed.bytes() != header) {
        return std::nullopt;
    }
    return parsed;
}

std::optional<ArrayState> ParityHeader::with_catalogue(const Bytes &catalogue) const {
    if (hash_bytes(catalogue.data(), catalogue.size()) != catalogue_hash) {
        return std::nullopt;
    }
    ArrayState whole = state;
    ByteReader reader(catalogue);
    whole.written = reader.get<uint64_t>();
    whole.name = reader.get_text();
    std::set<std::string> names;
    while (whole.members.size() < state.code.k) {
        const std::optional<Member> member = read_member(reader);
        if (!member || !names.insert(member->name).second) {
            return std::nullopt;
        }
        whole.members.push_back(*member);
    }
    if (!is_plain_name(whole.name) || whole.catalogue() != catalogue) {
        return std::nullopt;
    }
    return whole;
}

uint64_t extend_digest(uint64_t digest, uint64_t chunk_hash) {
    return hash_words({digest, chunk_hash});
}

} // namespace raidq
