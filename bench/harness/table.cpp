#include "harness/table.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace bench {
namespace {

using Cells = std::vector<std::string>;

// About three significant digits, and never an exponent.
std::string number(double value) {
    const int decimals = (value < 100) + (value < 10) + (value < 1);
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

std::string speed(double bytes, double seconds) {
    if (bytes > 0) {
        return number(bytes / seconds / 1e9) + " GB/s";
    }
    double scaled = seconds * 1e9;
    for (const char *unit : {" ns", " us", " ms"}) {
        if (scaled < 1000) {
            return number(scaled) + unit;
        }
        scaled /= 1000;
    }
    return number(scaled) + " s";
}

double median(const std::vector<double> &sorted) {
    return sorted[sorted.size() / 2];
}

const Timings::value_type *fastest_peer(const Row &row, const Timings &timings) {
    const Timings::value_type *fastest = nullptr;
    for (const Contender &peer : row.peers) {
        const auto found = timings.find(peer.name);
        if (found != timings.end() && (!fastest || found->second[0] < fastest->second[0])) {
            fastest = &*found;
        }
    }
    return fastest;
}

Cells cells_of(const Row &row, const Timings &timings) {
    const std::vector<double> &ours = timings.at(row.ours.name);
    const std::string our_speed = speed(row.bytes, ours[0]);
    const std::string target = row.target > 0 ? number(row.target) : "";
    const auto *peer = fastest_peer(row, timings);
    if (!peer) {
        return {row.title, our_speed, "not run", "", "", "", target, ""};
    }
    const auto &[peer_name, theirs] = *peer;
    const double ratio = theirs[0] / ours[0];
    const char *verdict = ratio >= row.target ? "met" : "MISSED";
    return {row.title,     our_speed,
            peer_name,     speed(row.bytes, theirs[0]),
            number(ratio), number(median(theirs) / median(ours)),
            target,        row.target > 0 ? verdict : ""};
}

void print_line(std::ostream &out, const Cells &cells, const std::vector<size_t> &widths,
                char fill) {
    for (size_t column = 0; column < cells.size(); column++) {
        const std::string padding(widths[column] - cells[column].size(), fill);
        out << '|' << fill << cells[column] << padding << fill;
    }
    out << "|\n";
}

} // namespace

void print_table(std::ostream &out, const std::vector<Row> &rows, const Timings &timings) {
    std::vector<Cells> lines = {
        {"Case", "Ours", "Peer", "Theirs", "Ratio", "Of medians", "Target", ""}};
    for (const Row &row : rows) {
        if (timings.count(row.ours.name) != 0) {
            lines.push_back(cells_of(row, timings));
        }
    }
    std::vector<size_t> widths(lines[0].size());
    for (const Cells &cells : lines) {
        for (size_t column = 0; column < cells.size(); column++) {
            widths[column] = std::max(widths[column], cells[column].size());
        }
    }
    print_line(out, lines[0], widths, ' ');
    print_line(out, Cells(widths.size()), widths, '-');
    for (size_t i = 1; i < lines.size(); i++) {
        print_line(out, lines[i], widths, ' ');
    }
}

} // namespace bench
