#include "harness/report.hpp"

#include <algorithm>
#include <iomanip>

namespace bench {
namespace {

std::string label(const Contender &contender) {
    return contender.name.substr(0, contender.name.find('/'));
}

class JsonWriter {
  public:
    JsonWriter(std::ostream &out, const Timings &timings) : out_(out), timings_(timings) {}

    void write(const Suite &suite) {
        std::vector<Row> rows;
        for (const Row &row : suite.rows) {
            if (!timings_.at(row.ours.name).empty()) {
                rows.push_back(row);
                rows.back().backend = row.backend.empty() ? suite.backend : row.backend;
            }
        }
        member("{", "peer_versions", suite.peer_versions);
        member(", ", "rows", rows);
        out_ << "}\n";
    }

  private:
    void write(double number) {
        out_ << std::setprecision(12) << number;
    }
    void write(const std::string &text) {
        out_ << std::quoted(text);
    }
    void write(const Contender &contender) {
        member("{", "name", label(contender));
        member(", ", "samples", timings_.at(contender.name));
        out_ << '}';
    }
    void write(const Row &row) {
        member("{", "title", row.title);
        member(", ", "backend", row.backend);
        member(", ", "bytes", row.bytes);
        member(", ", "ours", timings_.at(row.ours.name));
        member(", ", "peers", row.peers);
        member(", ", "floors", row.floors);
        member(", ", "target", row.targets.gfni);
        member(", ", "avx2_target", row.targets.avx2);
        member(", ", "tags", row.tags);
        out_ << "}\n";
    }
    void write(const std::map<std::string, std::string> &members) {
        const char *separator = "";
        out_ << '{';
        for (const auto &[key, value] : members) {
            member(separator, key, value);
            separator = ", ";
        }
        out_ << '}';
    }
    template <typename Item> void write(const std::vector<Item> &items) {
        const char *separator = "";
        out_ << '[';
        for (const Item &item : items) {
            out_ << separator;
            write(item);
            separator = ", ";
        }
        out_ << ']';
    }
    template <typename Value>
    void member(const char *before, const std::string &key, const Value &value) {
        out_ << before << std::quoted(key) << ": ";
        write(value);
    }

    std::ostream &out_;
    const Timings &timings_;
};

struct Best {
    std::string label;
    double seconds = 0; // 0 if none of the contenders ran
};

Best best_of(const std::vector<Contender> &contenders, const Timings &timings) {
    Best best;
    for (const Contender &contender : contenders) {
        for (const double seconds : timings.at(contender.name)) {
            if (best.seconds == 0 || seconds < best.seconds) {
                best = {label(contender), seconds};
            }
        }
    }
    return best;
}

void print_speed(std::ostream &out, const Row &row, double seconds) {
    if (row.bytes > 0) {
        out << std::setw(11) << row.bytes / seconds / 1e9 << " GB/s";
    } else {
        out << std::setw(13) << seconds * 1e6 << " us";
    }
}

} // namespace

void print_json(std::ostream &out, const Suite &suite, const Timings &timings) {
    JsonWriter(out, timings).write(suite);
}

void print_lines(std::ostream &out, const Suite &suite, const Timings &timings) {
    out << "On " << suite.backend << ": ours, the fastest peer, and the ratio of the speeds\n";
    out << std::fixed << std::setprecision(3);
    for (const Row &row : suite.rows) {
        const double ours = best_of({row.ours}, timings).seconds;
        if (ours == 0) {
            continue;
        }
        out << std::left << std::setw(52) << row.title << std::right;
        print_speed(out, row, ours);
        const Best peer = best_of(row.peers, timings);
        if (peer.seconds > 0) {
            print_speed(out, row, peer.seconds);
            out << std::setw(9) << peer.seconds / ours << " x " << peer.label;
        }
        out << '\n';
    }
}

} // namespace bench
