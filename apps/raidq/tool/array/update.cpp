#include "array/members.hpp"
#include "array/reader.hpp"
#include "support/stripe.hpp"
#include "array/writer.hpp"
#include "array/select.hpp"
#include "commands.hpp"
#include "support/console.hpp"

#include <algorithm>

namespace raidq {
namespace {

// New parity over a damaged member would make the damage permanent.
[[noreturn]] void refuse_to_record(const Member &member, const std::string &problem) {
    throw Refusal(Status::damaged, "nothing was updated, as the member " + quote(member.name) +
                                       " " + problem +
                                       "\n`raidq array rebuild` restores it; `raidq array " +
                                       "update --accept` takes it as it is.");
}

// The members to take as they are now.
std::vector<bool> find_changes(const Options &options, const Array &array,
                               const std::vector<MemberFile> &members) {
    std::vector<bool> changed(members.size());
    for (const std::string &name : options.members) {
        changed[array.member_named(name)] = true;
    }
    for (size_t i = 0; i < members.size(); i++) {
        const Member &recorded = array.state.members[i];
        if (!members[i].exists()) {
            throw Refusal(Status::damaged,
                          "nothing was updated, as the member " + quote(recorded.name) +
                              " is missing\n`raidq array rebuild` restores it; to " +
                              "give it up, put an empty file in its place.");
        }
        if (!members[i].is_readable()) {
            throw IoError(members[i].file().error());
        }
        changed[i] = changed[i] || members[i].was_written_since(recorded);
        if (!changed[i] && members[i].size() != recorded.size) {
            refuse_to_record(recorded, "has a new size but its old time");
        }
    }
    return changed;
}

// Whether every parity file is there and current. One that is absent may be on a disk that the user
// left out, so it is replaced only in a folder that -o names.
bool is_parity_current(const Options &options, const Array &array) {
    bool current = true;
    for (unsigned index = 0; index < array.state.code.m; index++) {
        const ParityFile *home = array.home(index);
        if (home == nullptr && options.outputs.empty()) {
            throw Refusal(
                Status::damaged,
                "nothing was updated, as " + quote(array.parity_name(index)) +
                    " is missing\nName its folder too, or give -o DIR to write a new one.");
        }
        current = current && home != nullptr && !home->stale && home->root;
    }
    return current;
}

// Computes the next revision. Unchanged members are read only in the stripes that differ.
class Updater {
  public:
    Updater(const Array &old, Array &next, std::vector<MemberFile> &members,
            std::vector<bool> changed)
        : old_(old.state), next_(next.state), members_(members), changed_(std::move(changed)),
          code_(old_.code), parity_(old), stripe_(old_.code, old_.chunk_size) {}

    void update(uint64_t number, ParityWriter &writer) {
        const bool existed = number < parity_.layout().stripes();
        const std::optional<Row> recorded = existed ? parity_.read_row(number) : std::nullopt;
        Row row = recorded.value_or(Row(members_.size()));
        for (size_t i = 0; i < members_.size(); i++) {
            if (changed_[i]) {
                row[i] = read_member(i, number);
            }
        }
        uint8_t *const *parity = stripe_.chunks() + members_.size();
        if (row != recorded || !parity_.read_chunks(number, row, parity).empty()) {
            read_unchanged(number, recorded.has_value(), row);
            code_.encode(stripe_.chunks(), writer.layout().chunk_length(number));
            recomputed_++;
        }
        writer.write(number, row, parity);
        extend_digests(next_, number, row);
    }

    void check_members() const {
        for (size_t i = 0; i < members_.size(); i++) {
            members_[i].check_unmodified();
            if (!changed_[i] && next_.members[i].digest != old_.members[i].digest) {
                refuse_to_record(old_.members[i], "is corrupt");
            }
        }
    }

    [[nodiscard]] uint64_t recomputed() const {
        return recomputed_;
    }

  private:
    uint64_t read_member(size_t i, uint64_t number) {
        return members_[i].read_or_throw(next_, number, next_.members[i].size, stripe_.chunk(i));
    }

    void read_unchanged(uint64_t number, bool is_recorded, Row &row) {
        for (size_t i = 0; i < members_.size(); i++) {
            if (changed_[i]) {
                continue;
            }
            const uint64_t hash = read_member(i, number);
            if (is_recorded && hash != row[i]) {
                Ranges where;
                where.add(number);
                refuse_to_record(old_.members[i],
                                 "is corrupt in " +
                                     where.bytes_text(old_.chunk_size, old_.members[i].size));
            }
            row[i] = hash;
        }
    }

    const ArrayState &old_;
    ArrayState &next_;
    std::vector<MemberFile> &members_;
    std::vector<bool> changed_;
    Code code_;
    ParityReader parity_;
    Stripe stripe_;
    uint64_t recomputed_ = 0;
};

Status emit_update(const Options &options, const ArrayState &state,
                   const std::vector<std::string> &changed,
                   const std::vector<std::string> &written) {
    return emit(
        options, Status::ok,
        state.json().set("changed", Json::array(changed)).set("written", Json::array(written)));
}

} // namespace

Status array_update_command(const Options &options) {
    const Array old = find_array(options);
    const std::vector<StoredFile> locks = lock_array(old);
    std::vector<MemberFile> members = open_members(old);
    const std::vector<bool> changed = find_changes(options, old, members);
    if (is_parity_current(options, old) && std::count(changed.begin(), changed.end(), true) == 0) {
        say(options, old.state.title() + " is up to date: no member has a new time");
        return emit_update(options, old.state, {}, {});
    }

    Array next = old;
    next.state.advance();
    clear_digests(next.state);
    std::vector<std::string> changed_names;
    for (size_t i = 0; i < members.size(); i++) {
        Member &member = next.state.members[i];
        if (changed[i]) {
            members[i].outwait_timestamp();
            member = members[i].describe(member.name);
            changed_names.push_back(member.name);
        }
    }
    Outputs outputs(options, Outputs::Bond::together);
    ParityWriter writer(next);
    writer.add_in_place(options, index_range(0, old.state.code.m), Existing::set_aside, outputs);

    Progress progress(options, "updating", next.state.longest_member());
    Updater updater(old, next, members, changed);
    for (uint64_t number = 0; number < writer.layout().stripes(); number++) {
        updater.update(number, writer);
        progress.show(number * old.state.chunk_size);
    }
    updater.check_members();
    writer.finish();
    outputs.remove_after_commit(old.leftovers);
    outputs.commit();

    say(options, "updated " + next.state.title() + ": recomputed " +
                     std::to_string(updater.recomputed()) + " of " +
                     count_text(next.state.stripes(), "stripe"));
    for (const std::string &name : changed_names) {
        say(options, "  recorded " + quote(name));
    }
    return emit_update(options, next.state, changed_names, outputs.paths());
}

} // namespace raidq
