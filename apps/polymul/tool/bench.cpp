#include "bench.hpp"

#include "common/error.hpp"
#include "common/output_file.hpp"
#include "methods.hpp"
#include "report.hpp"
#include "sizes.hpp"
#include "trial.hpp"

#include <algorithm>

namespace gfgen::tool {
namespace {

// Short enough that most batches escape an interruption, long enough for the clock.
constexpr double batch_seconds = 0.001;
constexpr int least_rounds = 2;
constexpr double longest_seconds = 3600;

std::vector<std::string> size_items(const BenchRequest &request) {
    if (!request.sizes.empty()) {
        return request.sizes;
    }
    return {request.thesis ? "2^16..2^23" : "2^4..2^18"};
}

std::vector<std::string> method_names(const BenchRequest &request) {
    if (!request.methods.empty()) {
        return request.methods;
    }
    if (request.thesis) {
        return {"frobenius64", "frobenius128", "kronecker", "shells"};
    }
    return {"auto"};
}

std::vector<Contender> choose_contenders(const BenchRequest &request) {
    std::vector<Contender> contenders;
    for (const std::string &name : method_names(request)) {
        for (const polymul_method method :
             name == "all" ? all_methods() : std::vector{parse_method(name)}) {
            contenders.push_back(own_method(method));
        }
    }
    if (!request.gf2x.empty()) {
        contenders.push_back(load_gf2x(request.gf2x));
    } else if (!request.no_peers) {
        if (const std::optional<Contender> gf2x = installed_gf2x()) {
            contenders.push_back(*gf2x);
        }
    }
    if (!request.bitpolymul2.empty()) {
        contenders.push_back(load_bitpolymul2(request.bitpolymul2));
    }
    return contenders;
}

// A contender's batches at one size.
struct Timer {
    size_t batch = 1;
    double spent = 0;
    std::optional<double> best;

    void run_batch(const Trial &trial, const Contender &contender) {
        const double seconds = trial.time(contender, batch);
        spent += seconds * static_cast<double>(batch);
        best = std::min(seconds, best.value_or(seconds));
        batch = static_cast<size_t>(batch_seconds / std::max(*best, 1e-8)) + 1;
    }
};

// Contenders take turns, so that a change in the machine's speed falls on all alike.
Measurement measure(const std::vector<Contender> &contenders, size_t words, double seconds,
                    std::mt19937_64 &random) {
    const Trial trial(words, random);
    std::vector<Timer> timers(contenders.size());
    bool any_ran = true;
    for (int round = 0; any_ran; round++) {
        any_ran = false;
        for (size_t i = 0; i < contenders.size(); i++) {
            if (contenders[i].takes(words) && (round < least_rounds || timers[i].spent < seconds)) {
                timers[i].run_batch(trial, contenders[i]);
                any_ran = true;
            }
        }
    }
    Measurement result{words, {}};
    for (const Timer &timer : timers) {
        result.seconds.push_back(timer.best);
    }
    return result;
}

} // namespace

void run_bench(const BenchRequest &request) {
    if (!(request.seconds >= 0 && request.seconds <= longest_seconds)) {
        throw UsageError("--seconds must be from 0 to 3600");
    }
    const std::vector<size_t> sizes = parse_sizes(size_items(request));
    const std::vector<Contender> contenders = choose_contenders(request);
    OutputOptions options;
    options.overwrite = request.force;
    OutputFile output(request.output, options);
    const auto write = [&](const std::string &text) {
        output.file().write(text.data(), text.size());
    };

    const bool is_table = request.format == "table";
    if (is_table) {
        write(table_head(contenders));
    }
    std::mt19937_64 random(std::random_device{}());
    std::vector<Measurement> measurements;
    for (const size_t words : sizes) {
        measurements.push_back(measure(contenders, words, request.seconds, random));
        if (is_table) {
            write(table_line(contenders, measurements.back()));
        }
    }
    if (!is_table) {
        write((request.format == "csv" ? as_csv : as_json)(contenders, measurements));
    }
    output.commit();
}

} // namespace gfgen::tool
