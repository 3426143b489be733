#include "shards/batch.hpp"

#include <algorithm>
#include <cstring>

namespace raidq {
namespace {

constexpr size_t bytes_per_shard = size_t{128} << 10;
constexpr size_t bytes_per_batch = size_t{8} << 20;

} // namespace

size_t Batch::capacity_for(const SetInfo &set) {
    const size_t bytes = std::min(bytes_per_shard, bytes_per_batch / set.code.blocks());
    return std::max<size_t>(1, bytes / set.chunk_size);
}

Batch::Batch(const SetInfo &set)
    : set_(set), capacity_(capacity_for(set)),
      shard_stride_(capacity_ * (set.chunk_size + seal_size)),
      memory_(set.code.blocks() * shard_stride_), chunks_(set.code.blocks()) {}

void Batch::move_to(uint64_t first, uint64_t end) {
    first_ = first;
    end_ = end;
}

uint8_t *Batch::record(unsigned index, uint64_t stripe) {
    return &memory_[(index * shard_stride_) + ((stripe - first_) * (set_.chunk_size + seal_size))];
}

uint8_t *const *Batch::chunks(uint64_t stripe) {
    for (unsigned index = 0; index < chunks_.size(); index++) {
        chunks_[index] = record(index, stripe);
    }
    return chunks_.data();
}

void Batch::scatter(uint64_t stripe, const uint8_t *bytes) {
    const size_t length = set_.chunk_length(stripe);
    size_t left = set_.file_offset(stripe + 1) - set_.file_offset(stripe);
    for (unsigned index = 0; index < set_.code.k; index++) {
        const size_t used = std::min(length, left);
        std::memcpy(record(index, stripe), bytes, used);
        std::memset(record(index, stripe) + used, 0, length - used);
        bytes += used;
        left -= used;
    }
}

void Batch::gather(uint64_t stripe, uint8_t *bytes) {
    const size_t length = set_.chunk_length(stripe);
    size_t left = set_.file_offset(stripe + 1) - set_.file_offset(stripe);
    for (unsigned index = 0; index < set_.code.k; index++) {
        const size_t used = std::min(length, left);
        std::memcpy(bytes, record(index, stripe), used);
        bytes += used;
        left -= used;
    }
}

void Batch::seal(const Code &code, uint64_t stripe, uint64_t *hashes) {
    const size_t length = set_.chunk_length(stripe);
    code.encode(chunks(stripe), length);
    const uint64_t digest = stripe_digest(set_, stripe, hashes);
    for (unsigned index = 0; index < set_.code.blocks(); index++) {
        uint8_t *chunk = record(index, stripe);
        if (index >= set_.code.k) {
            hashes[index] = hash_bytes(chunk, length);
        }
        store_le(chunk + length, digest);
        store_le(chunk + length + 8, chunk_tag(set_.id, index, stripe, digest, hashes[index]));
    }
}

void Batch::write(unsigned index, uint64_t end, const File &shard) {
    const uint64_t offset = set_.record_offset(first_);
    shard.write_at(record(index, first_), set_.record_offset(end) - offset, offset);
}

void write_shard_headers(const SetInfo &set, unsigned index, const File &shard) {
    const Bytes header = set.header(index);
    shard.write_at(header.data(), header.size(), 0);
    shard.write_at(header.data(), header.size(), set.record_offset(set.stripes()));
}

} // namespace raidq
