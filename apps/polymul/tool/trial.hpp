// Random operands of one length with their checked product, on which contenders are timed.
#pragma once

#include "contender.hpp"

#include <cstdlib>
#include <memory>
#include <random>
#include <stdexcept>
#include <vector>

namespace gfgen::tool {

class WrongProduct : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

class Trial {
  public:
    Trial(size_t words, std::mt19937_64 &random);

    // One product, unchecked.
    void run(const Contender &contender) const {
        contender.multiply(c_.get(), a_.get(), b_.get(), words_);
    }
    // The seconds of CPU time that each of `count` products takes. Throws WrongProduct unless they
    // leave the right one in an output that held none of it.
    [[nodiscard]] double time(const Contender &contender, size_t count) const;

  private:
    // On a cache line, which some peers require.
    using Array = std::unique_ptr<uint64_t, decltype(&std::free)>;
    static Array allocate(size_t words);

    size_t words_;
    Array a_, b_, c_;
    std::vector<uint64_t> expected_;
};

} // namespace gfgen::tool
