#include "commands.hpp"
#include "raw/survey.hpp"
#include "support/console.hpp"
#include "support/outputs.hpp"

#include <algorithm>

namespace raidq {
namespace {

// How many bytes of a slice of a data block belong to the file, and not to its padding.
size_t file_bytes_in(uint64_t start, size_t length, uint64_t size) {
    return start < size ? std::min<uint64_t>(length, size - start) : 0;
}

// Several sizes give blocks of one length. One that is too small shows in what it would cut off.
SliceVisitor padding_check(const RawSet &set, uint64_t size) {
    return [&set, size](uint8_t *const *blocks, uint64_t offset, size_t length) {
        for (unsigned index = 0; index < set.code.spec().k; index++) {
            const size_t used = file_bytes_in((index * set.block_length) + offset, length, size);
            if (std::any_of(blocks[index] + used, blocks[index] + length,
                            [](uint8_t byte) { return byte != 0; })) {
                throw UsageError("the blocks hold data, not zero padding, after byte " +
                                 std::to_string(size) + "; check --size");
            }
        }
    };
}

RawSurvey restore_to_file(const Options &options, RawSet &set, uint64_t size, const File &output) {
    const SliceVisitor check_padding = padding_check(set, size);
    const auto write = [&](uint8_t *const *blocks, uint64_t offset, size_t length) {
        check_padding(blocks, offset, length);
        for (unsigned index = 0; index < set.code.spec().k; index++) {
            const uint64_t start = (index * set.block_length) + offset;
            output.write_at(blocks[index], file_bytes_in(start, length, size), start);
        }
    };
    return survey_raw(options, "decoding", set, write);
}

void copy_sound_block(const std::string &path, uint64_t bytes, const File &output) {
    const File block = File::open_input(path);
    const Buffer slice(raw_slice);
    for (uint64_t offset = 0; offset < bytes; offset += raw_slice) {
        const size_t length = file_bytes_in(offset, raw_slice, bytes);
        if (block.read(slice.data(), length) != length) {
            throw IoError(block.label() + " changed while it was being read");
        }
        output.write(slice.data(), length);
    }
}

// A stream takes the blocks in order: one pass checks them all, and each bad one costs another.
RawSurvey restore_to_stream(const Options &options, RawSet &set, uint64_t size,
                            const File &output) {
    RawSurvey survey = survey_raw(options, "verifying", set, padding_check(set, size));
    for (unsigned index = 0; index < set.code.spec().k && survey.shortfall.empty(); index++) {
        const uint64_t bytes = file_bytes_in(index * set.block_length, set.block_length, size);
        const auto write = [&](uint8_t *const *blocks, uint64_t offset, size_t length) {
            output.write(blocks[index], file_bytes_in(offset, length, bytes));
        };
        if (survey.sound[index]) {
            copy_sound_block(set.paths[index], bytes, output);
        } else {
            survey = survey_raw(options, "decoding", set, write);
        }
    }
    return survey;
}

} // namespace

Status raw_decode_command(const Options &options) {
    if (!options.size) {
        throw UsageError("bare blocks do not tell where the file ends; --raw needs --size");
    }
    const uint64_t size = *options.size;
    RawSet set = RawSet::find(options);
    OutputFile output = open_decoded(options, set.name, set.present_paths());
    const RawSurvey survey = output.is_stream()
                                 ? restore_to_stream(options, set, size, output.file())
                                 : restore_to_file(options, set, size, output.file());
    if (survey.status() == Status::unrecoverable) {
        warn(survey.failure_text());
        return emit(options, Status::unrecoverable, survey.json());
    }
    output.commit();
    if (survey.status() == Status::damaged) {
        warn("the file is restored, but its blocks need `raidq repair`:" + survey.damage_text());
    }
    say(options, "restored " + quote(output.path()) + ": " + count_text(size, "byte"));
    return emit(options, Status::ok, survey.json().set("output", output.path()));
}

} // namespace raidq
