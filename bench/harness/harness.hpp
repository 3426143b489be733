// Times our code beside its peers in one run, and prints a table of the ratios.
//
// Google Benchmark does the timing, so its flags work (--benchmark_filter, --benchmark_out,
// --benchmark_repetitions). Repetitions are short and interleaved at random, so a change in the
// machine's speed falls on all contenders alike. Each is judged by its best repetition.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bench {

struct Contender {
    // Unique to the work done. Rows that give the same name share one measurement.
    std::string name;
    // One operation.
    std::function<void()> run;
    // Called, untimed, before each repetition: the place to select a back end.
    std::function<void()> prepare = {};
};

struct Row {
    std::string title;
    // Bytes per operation, for speeds in GB/s; 0 shows times instead.
    double bytes = 0;
    Contender ours;
    // The table shows the fastest. With none, it says that the peer was not run.
    std::vector<Contender> peers = {};
    // The least ratio of our speed to the peer's that we aim for; 0 for none.
    double target = 0;
};

// Times the rows and prints the CPU and the table. Returns main's exit status, which a missed
// target does not change.
int run(int argc, char **argv, const std::string &title, const std::vector<Row> &rows);

} // namespace bench
