#include "commands.hpp"
#include "raw/blocks.hpp"
#include "support/console.hpp"
#include "support/naming.hpp"
#include "support/outputs.hpp"
#include "support/source.hpp"

#include <algorithm>
#include <cstring>

namespace raidq {
namespace {

uint64_t copy_to_end(Source &source, const File &copy) {
    uint64_t size = 0;
    for (;;) {
        const Source::Piece piece = source.next(raw_slice);
        if (piece.size == 0) {
            return size;
        }
        copy.write(piece.bytes, piece.size);
        size += piece.size;
    }
}

void write_raw_blocks(const Options &options, const Code &code, const File &input, uint64_t size,
                      const std::vector<const File *> &blocks) {
    const unsigned k = code.spec().k;
    const uint64_t block_length = raw_block_length(code, size);
    for (const File *block : blocks) {
        reserve_space(*block, block_length);
    }
    Progress progress(options, "encoding", size);
    const Stripe slices(code.spec(), raw_slice);
    for (uint64_t offset = 0; offset < block_length; offset += raw_slice) {
        const size_t length = std::min<uint64_t>(raw_slice, block_length - offset);
        for (unsigned index = 0; index < k; index++) {
            const uint64_t start = std::min(size, (index * block_length) + offset);
            const size_t used = std::min<uint64_t>(length, size - start);
            if (input.read_at(slices.chunk(index), used, start) != used) {
                throw IoError(input.label() +
                              " is shorter than its size says; nothing was written");
            }
            std::memset(slices.chunk(index) + used, 0, length - used);
        }
        code.encode(slices.chunks(), length);
        for (size_t index = 0; index < blocks.size(); index++) {
            blocks[index]->write(slices.chunk(index), length);
        }
        progress.show(offset * k);
    }
}

} // namespace

Status raw_encode_command(const Options &options) {
    const Code code = Code::choose(options, default_data_blocks, default_checksums);
    const CodeSpec &spec = code.spec();
    const std::string name = name_to_encode(options, raw_suffix);
    Source source(options.inputs.front());
    Outputs outputs(options, Outputs::Bond::together);
    const std::vector<const File *> blocks =
        outputs.add_numbered(name, raw_suffix, spec.blocks(), source.mode());

    // Where a block starts depends on the size, so a pipe goes through a file that is never named.
    uint64_t size = source.expected_size().value_or(0);
    std::optional<OutputFile> copy;
    if (size == 0 || size != source.file().size()) {
        copy.emplace(outputs.paths().front(), OutputOptions{true, false, 0600, false});
        size = copy_to_end(source, copy->file());
    }
    write_raw_blocks(options, code, copy ? copy->file() : source.file(), size, blocks);
    source.check_unmodified();
    outputs.commit();

    const uint64_t block_length = raw_block_length(code, size);
    say(options, "encoded " + quote(name) + ": " + count_text(blocks.size(), "bare block") +
                     " of " + count_text(block_length, "byte"));
    say(options,
        "to decode them, give: --raw -k " + std::to_string(spec.k) + " -m " +
            std::to_string(spec.m) + " --size " + std::to_string(size) +
            (options.cauchy ? " --cauchy" : "") +
            (options.generators ? " --generators " + generators_text(spec.generators) : ""));
    return emit(options, Status::ok,
                Json::object()
                    .set("name", name)
                    .set("size", size)
                    .set("code", spec.json())
                    .set("block_size", block_length)
                    .set("written", Json::array(outputs.paths())));
}

} // namespace raidq
