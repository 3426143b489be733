// Temporary files to remove when SIGINT, SIGTERM or SIGHUP ends the process. For one thread only.
#pragma once

#include <csignal>
#include <string>

namespace gfgen::tool {

void remove_on_signal(const std::string &path);
// Undoes remove_on_signal.
void keep_on_signal(const std::string &path);

// Holds those signals back while it lives, so that a few quick steps happen together.
class SignalsDeferred {
  public:
    SignalsDeferred();
    SignalsDeferred(const SignalsDeferred &) = delete;
    SignalsDeferred &operator=(const SignalsDeferred &) = delete;
    ~SignalsDeferred();

  private:
    sigset_t previous_{};
};

} // namespace gfgen::tool
