// `info` reads headers only, so it is quick and says nothing about damage.
#include "array/discover.hpp"
#include "commands.hpp"
#include "shards/discover.hpp"
#include "support/console.hpp"
#include "support/numbers.hpp"

namespace raidq {
namespace {

Json describe_set(const Options &options, const ShardSet &set) {
    const SetInfo &info = set.info;
    say(options, quote(info.name));
    say(options, "  set      " + info.id.text());
    say(options, "  size     " + count_text(info.file_size, "byte"));
    say(options, "  code     " + info.code.text());
    say(options, "  stripes  " + std::to_string(info.stripes()) + ", in chunks of " +
                     count_text(info.chunk_size, "byte"));
    say(options, "  encoded  " + time_text(info.created) + ", shard format " +
                     std::to_string(shard_format.version));
    say(options, "  shards   " + std::to_string(set.distinct_shards()) + " of " +
                     std::to_string(info.code.blocks()) + " found, " + std::to_string(info.code.k) +
                     " needed");
    Json shards = Json::array();
    for (const ShardFile &file : set.files) {
        say(options, "    " + std::to_string(file.index) + "  " + quote(file.path));
        shards.push(Json::object().set("index", file.index).set("path", file.path));
    }
    return info.json().set("shards", shards);
}

Json describe_array(const Options &options, const Array &array) {
    const ArrayState &state = array.state;
    say(options, "array " + quote(state.name));
    say(options, "  set      " + state.id.text());
    say(options, "  code     " + state.code.text());
    say(options, "  revision " + std::to_string(state.generation) + " of " +
                     time_text(state.written) + ", parity format " +
                     std::to_string(parity_format.version));
    say(options, "  members  in " + quote(array.root));
    Json members = Json::array();
    for (const Member &member : state.members) {
        say(options, "    " + quote(member.name) + "  " + count_text(member.size, "byte"));
        members.push(Json::object().set("name", member.name).set("size", member.size));
    }
    say(options, "  parity   " + std::to_string(array.home_paths().size()) + " of " +
                     std::to_string(state.code.m) + " found");
    Json parity = Json::array();
    for (const ParityFile &file : array.files) {
        const std::string proper = array.parity_name(file.index);
        say(options, "    " + std::to_string(file.index) + "  " + quote(file.path) +
                         (base_name(file.path) == proper ? "" : ", written as " + quote(proper)) +
                         (file.stale ? ", stale" : ""));
        parity.push(Json::object()
                        .set("index", file.index)
                        .set("path", file.path)
                        .set("stale", file.stale));
    }
    return state.json().set("root", array.root).set("members", members).set("parity", parity);
}

} // namespace

Status info_command(const Options &options) {
    const Discovery found = discover_shards(options, gather_inputs(options.inputs));
    const ArrayDiscovery parity = discover_arrays(options, found.inputs);
    for (const std::vector<NewerFile> &files : {found.newer_files, parity.newer_files}) {
        for (const NewerFile &file : files) {
            warn(file.text());
        }
    }
    if (found.sets.empty() && parity.arrays.empty()) {
        throw UsageError("found no readable shards or parity files" + selection_text(options) +
                         " among " + count_text(found.inputs.files.size(), "file"));
    }
    Json sets = Json::array();
    for (const ShardSet &set : found.sets) {
        sets.push(describe_set(options, set));
    }
    Json arrays = Json::array();
    for (const Array &array : parity.arrays) {
        arrays.push(describe_array(options, array));
    }
    return emit(options, Status::ok, Json::object().set("sets", sets).set("arrays", arrays));
}

} // namespace raidq
