#include "commands.hpp"
#include "shards/select.hpp"
#include "shards/survey.hpp"
#include "support/console.hpp"
#include "support/naming.hpp"
#include "support/outputs.hpp"

#include <algorithm>

namespace raidq {
namespace {

// The header's size is believed only as far as a shard of the right length bears it out.
void reserve_output(const ShardSet &set, const OutputFile &output) {
    const auto is_full_length = [&](const ShardFile &file) {
        return StoredFile(file.path).size() == set.info.shard_size();
    };
    if (!output.is_stream() && set.distinct_shards() >= set.info.code.k &&
        std::any_of(set.files.begin(), set.files.end(), is_full_length)) {
        reserve_space(output.file(), set.info.file_size);
    }
}

} // namespace

Status decode_command(const Options &options) {
    const Discovery found = find_sets(options);
    const ShardSet &set = set_to_decode(options, found);
    OutputFile output = open_decoded(options, set.info.name, set.paths());
    reserve_output(set, output);

    const Buffer bytes(Batch::capacity_for(set.info) * set.info.full_stripe_size());
    const auto write_stripes = [&](Batch &batch, uint64_t end) {
        const uint64_t start = set.info.file_offset(batch.first());
        for (uint64_t stripe = batch.first(); stripe < end; stripe++) {
            batch.gather(stripe, &bytes[set.info.file_offset(stripe) - start]);
        }
        output.file().write(bytes.data(), set.info.file_offset(end) - start);
    };
    const Survey survey = survey_set(options, "decoding", set, Depth::data, write_stripes);
    if (survey.status() == Status::unrecoverable) {
        warn(survey.failure_text());
        return emit(options, Status::unrecoverable, survey.json());
    }
    output.commit();

    if (survey.status() == Status::damaged && !options.quiet) {
        warn("the file is restored, but its shards need `raidq repair`:" + survey.damage_text());
    }
    say(options,
        "restored " + quote(output.path()) + ": " + count_text(set.info.file_size, "byte"));
    return emit(options, Status::ok, survey.json().set("output", output.path()));
}

} // namespace raidq
