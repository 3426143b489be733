#include "shards/survey.hpp"

#include "support/console.hpp"

#include <algorithm>

namespace raidq {
namespace {

// A second header that is cut off counts as truncation, not as a damaged header.
bool has_bad_header(const SetInfo &set, ShardReader::Shard &shard) {
    const Bytes header = set.header(shard.index);
    const bool has_second = shard.file.size() >= set.shard_size();
    return shard.file.read(header.size(), 0) != header ||
           (has_second &&
            shard.file.read(header.size(), set.record_offset(set.stripes())) != header);
}

void record_conditions(ShardReader &reader, Survey &survey) {
    const ShardSet &set = *survey.set;
    std::vector<bool> present(set.info.code.blocks());
    for (size_t i = 0; i < set.files.size(); i++) {
        if (is_temporary(set.files[i].path)) {
            continue;
        }
        ShardReader::Shard &shard = reader.shards()[i];
        ShardCondition condition;
        condition.file = set.files[i];
        condition.bad_stripes = shard.bad_stripes;
        condition.bad_header = has_bad_header(set.info, shard);
        condition.size = shard.file.size();
        condition.error = shard.file.error();
        condition.sound = condition.bad_stripes.empty() && !condition.bad_header &&
                          condition.size == set.info.shard_size();
        survey.shards.push_back(condition);
        present[shard.index] = true;
    }
    for (unsigned index = 0; index < present.size(); index++) {
        if (!present[index]) {
            survey.missing.push_back(index);
        }
    }
}

std::string condition_text(const SetInfo &set, const ShardCondition &shard) {
    std::string text;
    if (shard.size != set.shard_size()) {
        text += "; has " + count_text(shard.size, "byte") + " instead of " +
                std::to_string(set.shard_size());
    }
    if (shard.bad_header) {
        text += "; damaged header";
    }
    if (!shard.bad_stripes.empty()) {
        text += "; damaged in " + shard.bad_stripes.stripes_text();
    }
    if (!shard.error.empty()) {
        text += "; " + shard.error;
    }
    return text.substr(2);
}

} // namespace

Survey survey_set(const Options &options, const char *activity, const ShardSet &set, Depth depth,
                  const BatchVisitor &visit) {
    Survey survey{&set, {}, {}, {}};
    Progress progress(options, activity, set.info.file_size);
    ShardReader reader(set, depth);
    Batch &batch = reader.batch();
    const uint64_t reachable = reader.reachable_stripes();
    while (batch.end() < reachable) {
        reader.load_next();
        uint64_t restored = batch.first();
        for (uint64_t stripe = batch.first(); stripe < batch.end(); stripe++) {
            reader.restore(stripe, survey.shortfall);
            restored += survey.shortfall.empty() ? 1 : 0;
        }
        if (visit && restored > batch.first()) {
            visit(batch, restored);
        }
        progress.show(set.info.file_offset(batch.end()));
    }
    if (reachable < set.info.stripes()) {
        survey.shortfall.add_range(reachable, set.info.stripes() - 1, set.info.code.k);
        for (ShardReader::Shard &shard : reader.shards()) {
            shard.bad_stripes.add_range(reachable, set.info.stripes() - 1);
        }
    }
    record_conditions(reader, survey);
    return survey;
}

Status Survey::status() const {
    if (!shortfall.empty()) {
        return Status::unrecoverable;
    }
    const bool sound = std::all_of(shards.begin(), shards.end(),
                                   [](const ShardCondition &shard) { return shard.sound; });
    return sound && missing.empty() ? Status::ok : Status::damaged;
}

std::string Survey::damage_text() const {
    std::string text;
    for (const ShardCondition &shard : shards) {
        if (!shard.sound) {
            text += "\n  shard " + std::to_string(shard.file.index) + ", " +
                    quote(shard.file.path) + ": " + condition_text(set->info, shard);
        }
    }
    if (!missing.empty()) {
        text += missing.size() == 1 ? "\n  missing: shard " : "\n  missing: shards ";
        for (const unsigned index : missing) {
            text += (index == missing.front() ? "" : ", ") + std::to_string(index);
        }
    }
    return text;
}

std::string Survey::failure_text() const {
    return "cannot restore " + set->info.title() + ", which needs " +
           std::to_string(set->info.code.k) + " of the " + std::to_string(set->info.code.blocks()) +
           " blocks of each stripe:" + shortfall_text(shortfall) + damage_text();
}

Json Survey::json() const {
    Json files = Json::array();
    for (const ShardCondition &shard : shards) {
        files.push(Json::object()
                       .set("index", shard.file.index)
                       .set("path", shard.file.path)
                       .set("state", shard.sound ? "ok" : "damaged")
                       .set("damaged_header", shard.bad_header)
                       .set("damaged_stripes", shard.bad_stripes.stripes_json()));
    }
    return set->info.json()
        .set("shards", files)
        .set("missing", Json::array(missing))
        .set("lost_stripes", shortfall_json(shortfall));
}

} // namespace raidq
