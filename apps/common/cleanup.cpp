#include "common/cleanup.hpp"

#include <unistd.h>

#include <array>
#include <list>

namespace gfgen::tool {
namespace {

constexpr std::array<int, 3> fatal_signals{SIGINT, SIGTERM, SIGHUP};

// Changed only while the signals are deferred, and never freed: a signal may come during exit.
std::list<std::string> *doomed_paths = nullptr;

void remove_and_die(int signal_number) {
    for (const std::string &path : *doomed_paths) {
        ::unlink(path.c_str());
    }
    (void)std::signal(signal_number, SIG_DFL);
    (void)std::raise(signal_number);
}

void install_handlers() {
    for (const int signal_number : fatal_signals) {
        struct sigaction action{};
        ::sigaction(signal_number, nullptr, &action);
        if (action.sa_handler != SIG_IGN) { // as under nohup
            action.sa_handler = remove_and_die;
            ::sigaction(signal_number, &action, nullptr);
        }
    }
}

} // namespace

void remove_on_signal(const std::string &path) {
    const SignalsDeferred deferred;
    if (doomed_paths == nullptr) {
        doomed_paths = new std::list<std::string>;
        install_handlers();
    }
    doomed_paths->push_back(path);
}

void keep_on_signal(const std::string &path) {
    const SignalsDeferred deferred;
    if (doomed_paths != nullptr) {
        doomed_paths->remove(path);
    }
}

SignalsDeferred::SignalsDeferred() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal_number : fatal_signals) {
        sigaddset(&signals, signal_number);
    }
    ::sigprocmask(SIG_BLOCK, &signals, &previous_);
}

SignalsDeferred::~SignalsDeferred() {
    ::sigprocmask(SIG_SETMASK, &previous_, nullptr);
}

} // namespace gfgen::tool
