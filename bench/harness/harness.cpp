#include "harness/harness.hpp"

#include "harness/table.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <set>

namespace bench {
namespace {

// Long enough for the clock, short enough that some repetitions escape every interruption.
constexpr double seconds_per_repetition = 0.002;

// Keeps each repetition's time and prints nothing.
class Collector : public benchmark::BenchmarkReporter {
  public:
    bool ReportContext(const Context & /*context*/) override {
        return true;
    }
    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                std::vector<double> &seconds = timings_[run.run_name.function_name];
                seconds.push_back(run.real_accumulated_time / static_cast<double>(run.iterations));
                std::sort(seconds.begin(), seconds.end());
            }
        }
    }
    const Timings &timings() const {
        return timings_;
    }

  private:
    Timings timings_;
};

void register_once(const Contender &contender, std::set<std::string> &registered) {
    if (!registered.insert(contender.name).second) {
        return;
    }
    const auto repetition = [&contender](benchmark::State &state) {
        if (contender.prepare) {
            contender.prepare();
        }
        while (state.KeepRunning()) {
            contender.run();
            benchmark::ClobberMemory();
        }
    };
    benchmark::RegisterBenchmark(contender.name.c_str(), repetition)
        ->MinTime(seconds_per_repetition)
        ->UseRealTime();
}

// Virtual machines often give a vague name, and Arm kernels none, so the numbers follow it.
std::string cpu_name() {
    const std::set<std::string> numbers = {"cpu family", "model", "CPU implementer", "CPU part"};
    std::string name, details;
    std::ifstream cpuinfo("/proc/cpuinfo");
    for (std::string line; std::getline(cpuinfo, line) && !line.empty();) {
        const std::string key = line.substr(0, line.find_first_of("\t:"));
        const std::string value = line.substr(line.find(':') + 1);
        if (key == "model name") {
            name = value;
        } else if (numbers.count(key) != 0) {
            details.append(", ").append(key).append(value);
        }
    }
    return (name.empty() ? " unnamed" : name) + details;
}

} // namespace

int run(int argc, char **argv, const std::string &title, const std::vector<Row> &rows) {
    // Our defaults come first, so that the user's flags override them.
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::string repetitions = "--benchmark_repetitions=25";
    std::vector<char *> arguments = {argv[0], interleave.data(), repetitions.data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 2;
    }

    std::set<std::string> registered;
    for (const Row &row : rows) {
        register_once(row.ours, registered);
        for (const Contender &peer : row.peers) {
            register_once(peer, registered);
        }
    }
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::ClearRegisteredBenchmarks();

    std::cout << title << "\nCPU:" << cpu_name() << "\n\n";
    print_table(std::cout, rows, collector.timings());
    std::cout << '\n';
    return 0;
}

} // namespace bench
