#include "harness/harness.hpp"

#include "harness/report.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <iostream>
#include <memory>
#include <stdexcept>

namespace bench {
namespace {

// Long enough for the clocks, short enough that some repetitions escape every interruption.
constexpr double seconds_per_repetition = 0.0005;
// A longer operation spends next to none of its time filling the caches.
constexpr double longest_warmed_up = 0.01;

double cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

// Elapsed time, or CPU time if that is less: other programs' turns on the core are not charged.
double seconds_for(const std::function<void()> &operation, size_t calls) {
    const double cpu_start = cpu_seconds();
    const auto start = std::chrono::steady_clock::now();
    for (size_t call = 0; call < calls; call++) {
        operation();
        benchmark::ClobberMemory();
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    return std::min(elapsed.count(), cpu_seconds() - cpu_start);
}

class Stopwatch {
  public:
    Stopwatch(const Contender &contender, std::vector<double> &samples)
        : contender_(contender), samples_(samples), calls_(contender.least_calls) {}

    void repeat() {
        if (contender_.prepare) {
            contender_.prepare();
        }
        samples_.push_back(contender_.self_timed ? contender_.self_timed() : seconds_per_call());
    }

  private:
    double seconds_per_call() {
        if (samples_.empty() || samples_.back() < longest_warmed_up) {
            contender_.run();
        }
        double seconds = seconds_for(contender_.run, calls_);
        while (seconds < seconds_per_repetition) {
            calls_ *= 2;
            seconds = seconds_for(contender_.run, calls_);
        }
        return seconds / static_cast<double>(calls_);
    }

    const Contender &contender_;
    std::vector<double> &samples_;
    size_t calls_;
};

class SilentReporter : public benchmark::BenchmarkReporter {
  public:
    bool ReportContext(const Context & /*context*/) override {
        return true;
    }
    void ReportRuns(const std::vector<Run> & /*runs*/) override {}
};

// The row's contenders that can run, and that no earlier row has.
std::vector<const Contender *> new_contenders(const Row &row, Timings &timings) {
    std::vector<const Contender *> found;
    const auto consider = [&](const Contender &contender) {
        if (timings.try_emplace(contender.name).second && (contender.run || contender.self_timed)) {
            found.push_back(&contender);
        }
    };
    consider(row.ours);
    std::for_each(row.peers.begin(), row.peers.end(), consider);
    std::for_each(row.floors.begin(), row.floors.end(), consider);
    return found;
}

// They run back to back in each repetition, and so meet the machine in the same state.
void register_together(const std::vector<const Contender *> &contenders, Timings &timings) {
    std::string names;
    int repetitions = 0;
    const auto stopwatches = std::make_shared<std::vector<Stopwatch>>();
    for (const Contender *contender : contenders) {
        names += (names.empty() ? "" : " | ") + contender->name;
        repetitions = std::max(repetitions, contender->repetitions);
        stopwatches->emplace_back(*contender, timings.at(contender->name));
    }
    auto *registered = benchmark::RegisterBenchmark(names.c_str(), [=](benchmark::State &state) {
        while (state.KeepRunning()) {
            for (Stopwatch &stopwatch : *stopwatches) {
                stopwatch.repeat();
            }
        }
    });
    registered->Iterations(1);
    if (repetitions > 0) {
        registered->Repetitions(repetitions);
    }
}

Timings measure(const Suite &suite) {
    Timings timings;
    for (const Row &row : suite.rows) {
        if (const auto contenders = new_contenders(row, timings); !contenders.empty()) {
            register_together(contenders, timings);
        }
    }
    SilentReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::ClearRegisteredBenchmarks();
    return timings;
}

// Gives Google Benchmark its flags, and returns the other arguments.
Arguments initialize(int argc, char **argv) {
    // Our defaults come first, so that the user's flags override them.
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::string repetitions = "--benchmark_repetitions=25";
    std::vector<char *> all = {argv[0], interleave.data(), repetitions.data()};
    all.insert(all.end(), argv + 1, argv + argc);
    int count = static_cast<int>(all.size());
    benchmark::Initialize(&count, all.data());
    return {all.begin() + 1, all.begin() + count};
}

} // namespace

int run(int argc, char **argv, const std::function<Suite(const Arguments &)> &make) try {
    bool as_json = false;
    Arguments arguments;
    for (const std::string &argument : initialize(argc, argv)) {
        if (argument == "--json") {
            as_json = true;
        } else if (argument.rfind("--", 0) == 0) {
            throw std::runtime_error("unknown flag " + argument);
        } else {
            arguments.push_back(argument);
        }
    }
    const Suite suite = make(arguments);
    const Timings timings = measure(suite);
    (as_json ? print_json : print_lines)(std::cout, suite, timings);
    return 0;
} catch (const std::exception &error) {
    std::cerr << argv[0] << ": " << error.what() << '\n';
    return 1;
}

} // namespace bench
