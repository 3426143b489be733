#include "shards/repair_plan.hpp"

#include "support/naming.hpp"

#include <algorithm>

namespace raidq {
namespace {

class RepairPlanner {
  public:
    RepairPlanner(const Options &options, const Discovery &found, const Survey &survey)
        : options_(options), found_(found), survey_(survey), set_(*survey.set) {
        for (size_t i = 0; i < survey.shards.size(); i++) {
            const ShardFile &file = survey.shards[i].file;
            if (i == 0 || survey.shards[i - 1].file.index != file.index) {
                first_copies_.push_back(file.path);
            }
        }
    }

    std::vector<Rewrite> plan() {
        if (!survey_.missing.empty()) {
            place_missing();
        }
        // These go first: a missing shard may replace a second copy, which a damaged first one
        // needs.
        std::vector<Rewrite> rewrites;
        for (const ShardCondition &shard : survey_.shards) {
            if (!shard.sound && !is_planned(shard.file.path)) {
                rewrites.push_back({shard.file.index, shard.file.path, Existing::replace_target});
            }
        }
        rewrites.insert(rewrites.end(), placed_.begin(), placed_.end());
        return rewrites;
    }

  private:
    static bool contains(const std::vector<std::string> &paths, const std::string &path) {
        return std::any_of(paths.begin(), paths.end(),
                           [&](const std::string &other) { return is_same_file(other, path); });
    }

    [[nodiscard]] bool is_planned(const std::string &path) const {
        return std::any_of(placed_.begin(), placed_.end(), [&](const Rewrite &rewrite) {
            return rewrite.path == path || is_same_file(rewrite.path, path);
        });
    }

    void place_missing() {
        if (!is_plain_name(set_.info.name)) {
            throw UsageError("the stored name " + quote(set_.info.name) + " is not a plain file " +
                             "name, so the missing shards cannot be named; decode with -o FILE");
        }
        Placement placement(output_folders(options_, found_.inputs.folders), first_copies_);
        std::vector<Rewrite> displaced;
        for (const unsigned index : survey_.missing) {
            const std::string path = placement.place(set_.shard_name(index), index);
            (contains(first_copies_, path) ? displaced : placed_)
                .push_back({index, path, treatment_of(path)});
        }
        for (const Rewrite &rewrite : displaced) {
            placed_.push_back(
                {rewrite.index, vacant_path(folder_of(rewrite.path)), Existing::refuse});
        }
    }

    // For a shard whose name another shard of the set has been given.
    [[nodiscard]] std::string vacant_path(const std::string &folder) const {
        constexpr unsigned numbers = 1000;
        for (unsigned number = 0; number < numbers; number++) {
            std::string path = join_path(folder, set_.shard_name(number));
            if (!path_exists(path) && !is_planned(path)) {
                return path;
            }
        }
        throw UsageError("no shard name is free in " + quote(folder) + "; name a folder with -o");
    }

    // A file under a shard's name that was read and belongs to no set is that shard's wreck.
    [[nodiscard]] Existing treatment_of(const std::string &path) const {
        if (!path_exists(path)) {
            return Existing::refuse;
        }
        const bool is_ours = contains(found_.unknown, path) || contains(set_.paths(), path);
        const bool may_replace = is_ours || (options_.force && is_regular_file(path));
        return may_replace ? Existing::replace : Existing::set_aside;
    }

    const Options &options_;
    const Discovery &found_;
    const Survey &survey_;
    const ShardSet &set_;
    std::vector<std::string> first_copies_;
    std::vector<Rewrite> placed_;
};

} // namespace

std::vector<Rewrite> plan_repair(const Options &options, const Discovery &found,
                                 const Survey &survey) {
    return RepairPlanner(options, found, survey).plan();
}

} // namespace raidq
