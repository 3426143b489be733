#include "commands.hpp"
#include "shards/batch.hpp"
#include "support/console.hpp"
#include "support/naming.hpp"
#include "support/outputs.hpp"
#include "support/source.hpp"

#include <algorithm>
#include <ctime>

namespace raidq {
namespace {

constexpr uint32_t usual_chunk_size = 4096;
constexpr uint64_t stripes_wanted = 32;
constexpr uint64_t longest_peek = uint64_t{4} << 20;

// Damage is survived stripe by stripe, so a small file gets small chunks and thus more stripes.
uint32_t choose_chunk_size(unsigned k, Source &source) {
    const uint64_t known =
        source.peek(std::min(stripes_wanted * k * usual_chunk_size, longest_peek));
    uint32_t size = usual_chunk_size;
    while (size > smallest_chunk && known < longest_peek && known < stripes_wanted * k * size) {
        size /= 2;
    }
    return size;
}

// Reads and encodes stripes until the batch is full. Returns false after the file's last.
bool fill_batch(Source &source, const Code &code, SetInfo &set, Batch &batch) {
    std::vector<uint64_t> hashes(set.code.blocks());
    batch.advance();
    for (uint64_t stripe = batch.first(); stripe < batch.end(); stripe++) {
        const Source::Piece piece = source.next(set.full_stripe_size());
        set.file_size += piece.size;
        batch.scatter(stripe, piece.bytes);
        const size_t length = set.chunk_length(stripe);
        for (unsigned index = 0; index < set.code.k; index++) {
            hashes[index] = hash_bytes(batch.record(index, stripe), length);
        }
        batch.seal(code, stripe, hashes.data());
        if (piece.size < set.full_stripe_size()) {
            return false;
        }
    }
    return true;
}

void reserve_shards(SetInfo set, uint64_t file_size, const std::vector<const File *> &shards) {
    set.file_size = file_size;
    for (const File *shard : shards) {
        reserve_space(*shard, set.shard_size());
    }
}

} // namespace

Status encode_command(const Options &options) {
    const Code code = Code::choose(options, default_data_blocks, default_checksums);
    SetInfo set;
    set.name = name_to_encode(options, shard_suffix);
    set.code = code.spec();
    set.id = Id::random();
    set.created = static_cast<uint64_t>(std::time(nullptr));

    Source source(options.inputs.front());
    Outputs outputs(options, Outputs::Bond::together);
    const std::vector<const File *> shards =
        outputs.add_numbered(set.name, shard_suffix, set.code.blocks(), source.mode());
    set.chunk_size = choose_chunk_size(set.code.k, source);
    reserve_shards(set, source.expected_size().value_or(0), shards);

    Progress progress(options, "encoding", source.expected_size().value_or(0));
    Batch batch(set);
    for (bool more = true; more;) {
        more = fill_batch(source, code, set, batch);
        for (unsigned index = 0; index < shards.size(); index++) {
            batch.write(index, *shards[index]);
        }
        progress.show(set.file_size);
    }
    source.check_unmodified();
    for (unsigned index = 0; index < shards.size(); index++) {
        write_shard_headers(set, index, *shards[index]);
        shards[index]->resize(set.shard_size()); // in case more was reserved
    }
    outputs.commit();

    say(options, "encoded " + set.title() + ": " + count_text(shards.size(), "shard") + " of " +
                     count_text(set.shard_size(), "byte") + "; any " + std::to_string(set.code.k) +
                     " restore it");
    return emit(options, Status::ok, set.json().set("written", Json::array(outputs.paths())));
}

} // namespace raidq
