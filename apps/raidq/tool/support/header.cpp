#include "support/header.hpp"

namespace raidq {
namespace {

constexpr size_t version_offset = 8;
constexpr size_t fields_offset = 10;
constexpr size_t header_checksum_size = 8;

} // namespace

ByteWriter HeaderFormat::begin() const {
    ByteWriter writer;
    writer.put(magic);
    writer.put(version);
    return writer;
}

Bytes HeaderFormat::seal(const ByteWriter &writer) const {
    const size_t covered = size - header_checksum_size;
    Bytes header = writer.bytes();
    if (header.size() > covered) {
        return {};
    }
    header.resize(size);
    store_le(&header[covered], hash_bytes(header.data(), covered));
    return header;
}

ByteReader HeaderFormat::fields(const Bytes &header) {
    return ByteReader(header, fields_offset);
}

FoundHeaders read_headers(StoredFile &file, const HeaderFormat &format) {
    FoundHeaders found;
    if (file.size() < format.size) {
        return found;
    }
    const size_t covered = format.size - header_checksum_size;
    for (const uint64_t offset : {uint64_t{0}, file.size() - format.size}) {
        const Bytes header = file.read(format.size, offset);
        if (header.empty() || load_le(header.data()) != format.magic ||
            load_le(&header[covered]) != hash_bytes(header.data(), covered)) {
            continue;
        }
        const auto version = static_cast<unsigned>(load_le(&header[version_offset], 2));
        if (version != format.version) {
            found.other_version = version;
        } else if (found.sound.empty() || found.sound.front() != header) {
            found.sound.push_back(header);
        }
    }
    return found;
}

std::string other_version_text(const std::string &path, unsigned version) {
    return quote(path) + " is in format version " + std::to_string(version) +
           ", which needs a newer raidq";
}

} // namespace raidq
