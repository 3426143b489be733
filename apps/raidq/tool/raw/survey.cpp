#include "raw/survey.hpp"

#include "support/console.hpp"

#include <algorithm>

namespace raidq {
namespace {

// Adds the corrupt blocks to `lost`. Returns false if they cannot be told for certain.
bool add_corrupt_blocks(const RawSet &set, uint8_t *const *blocks, size_t length,
                        std::vector<unsigned> &lost, RawSurvey &survey) {
    const size_t spare = set.code.spec().m - lost.size();
    std::vector<unsigned> corrupt(set.code.spec().m);
    unsigned count = 0;
    const int error =
        raidq_locate(set.code.get(), blocks, lost.data(), static_cast<unsigned>(lost.size()),
                     length, corrupt.data(), &count);
    if (error == RAIDQ_ERROR_UNCORRECTABLE) {
        return false;
    }
    expect_ok(error);
    corrupt.resize(count);
    // With no checksum left over, one more corrupt block could pass for these.
    if (2 * corrupt.size() == spare) {
        for (const unsigned index : corrupt) {
            survey.suspects[index] = true;
        }
        return false;
    }
    lost.insert(lost.end(), corrupt.begin(), corrupt.end());
    return true;
}

void restore_slice(RawSet &set, uint8_t *const *blocks, uint64_t stripe, size_t length,
                   std::vector<unsigned> lost, RawSurvey &survey) {
    const unsigned m = set.code.spec().m;
    if (lost.size() == m) {
        survey.unchecked.add(stripe);
    }
    if (lost.size() > m) {
        survey.shortfall.add(stripe, static_cast<unsigned>(lost.size()) - m);
    } else if (lost.size() < m && !add_corrupt_blocks(set, blocks, length, lost, survey)) {
        survey.shortfall.add(stripe, 0);
    } else {
        set.code.rebuild(blocks, lost, lost.size(), length);
    }
    for (const unsigned index : lost) {
        survey.bad_stripes[index].add(stripe);
        survey.sound[index] = false;
    }
}

} // namespace

RawSurvey survey_raw(const Options &options, const char *activity, RawSet &set,
                     const SliceVisitor &visit) {
    const CodeSpec &spec = set.code.spec();
    RawSurvey survey;
    survey.set = &set;
    survey.bad_stripes.resize(spec.blocks());
    survey.suspects.resize(spec.blocks());
    std::vector<StoredFile> files;
    for (const std::string &path : set.paths) {
        files.emplace_back(path);
        survey.sound.push_back(files.back().is_open() && files.back().size() == set.block_length);
    }
    Progress progress(options, activity, set.block_length * spec.k);
    const Stripe slices(spec, raw_slice);
    for (uint64_t offset = 0; offset < set.block_length; offset += raw_slice) {
        const size_t length = std::min<uint64_t>(raw_slice, set.block_length - offset);
        std::vector<unsigned> lost;
        for (unsigned index = 0; index < files.size(); index++) {
            if (!files[index].read(slices.chunk(index), length, offset)) {
                lost.push_back(index);
            }
        }
        restore_slice(set, slices.chunks(), offset / raw_slice, length, lost, survey);
        if (visit && survey.shortfall.empty()) {
            visit(slices.chunks(), offset, length);
        }
        progress.show(offset * spec.k);
    }
    return survey;
}

Status RawSurvey::status() const {
    if (!shortfall.empty()) {
        return Status::unrecoverable;
    }
    return std::count(sound.begin(), sound.end(), false) == 0 ? Status::ok : Status::damaged;
}

std::string RawSurvey::damage_text() const {
    std::string text;
    for (size_t index = 0; index < sound.size(); index++) {
        const std::string block = "\n  block " + std::to_string(index);
        const std::string named = block + ", " + quote(set->paths[index]);
        if (set->paths[index].empty()) {
            text += block + ": missing";
        } else if (suspects[index]) {
            text += named + ": probably corrupt; if so, move it away and try again";
        } else if (!bad_stripes[index].empty()) {
            text += named + ": damaged in " +
                    bad_stripes[index].bytes_text(raw_slice, set->block_length);
        } else if (!sound[index]) {
            text += named + ": longer than " + count_text(set->block_length, "byte");
        }
    }
    if (!unchecked.empty()) {
        text += "\n  no block is left over to check " + unchecked.stripes_text();
    }
    return text;
}

std::string RawSurvey::failure_text() const {
    return "cannot restore " + quote(set->name) + " from its bare blocks, in stripes of " +
           count_text(raw_slice, "byte") + " a block:" + shortfall_text(shortfall) + damage_text();
}

Json RawSurvey::json() const {
    Json blocks = Json::array();
    std::vector<size_t> missing;
    for (size_t index = 0; index < sound.size(); index++) {
        if (set->paths[index].empty()) {
            missing.push_back(index);
            continue;
        }
        blocks.push(Json::object()
                        .set("index", index)
                        .set("path", set->paths[index])
                        .set("state", sound[index] && !suspects[index] ? "ok" : "damaged")
                        .set("damaged_stripes", bad_stripes[index].stripes_json()));
    }
    return Json::object()
        .set("name", set->name)
        .set("code", set->code.spec().json())
        .set("block_size", set->block_length)
        .set("shards", blocks)
        .set("missing", Json::array(missing))
        .set("unchecked_stripes", unchecked.stripes_json())
        .set("lost_stripes", shortfall_json(shortfall));
}

Status emit_raw_set(const Options &options, Status status, Json set) {
    set.set("status", status_name(status));
    return emit(options, status, Json::object().set("sets", Json::array().push(set)));
}

} // namespace raidq
