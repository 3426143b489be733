#include "trial.hpp"

#include "point_check.hpp"

#include <algorithm>
#include <ctime>

namespace gfgen::tool {
namespace {

std::vector<uint64_t> random_words(size_t count, std::mt19937_64 &random) {
    std::vector<uint64_t> words(count);
    std::generate(words.begin(), words.end(), std::ref(random));
    return words;
}

// Unlike the time of day, this does not count what other processes take from the core.
double cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

[[noreturn]] void throw_wrong(const std::string &name, size_t words) {
    throw WrongProduct(name + " gave a wrong product for " + std::to_string(words) + " words");
}

} // namespace

Trial::Array Trial::allocate(size_t words) {
    const size_t line = 64;
    void *memory = std::aligned_alloc(line, (words * sizeof(uint64_t) / line + 1) * line);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return {static_cast<uint64_t *>(memory), std::free};
}

Trial::Trial(size_t words, std::mt19937_64 &random)
    : words_(words), a_(allocate(words)), b_(allocate(words)), c_(allocate(2 * words)),
      expected_(2 * words) {
    const std::vector<uint64_t> a = random_words(words, random);
    const std::vector<uint64_t> b = random_words(words, random);
    std::copy(a.begin(), a.end(), a_.get());
    std::copy(b.begin(), b.end(), b_.get());
    const Contender reference = own_method(POLYMUL_AUTO);
    reference.multiply(expected_.data(), a.data(), b.data(), words);
    if (!holds_at_point(random(), expected_, a, b)) {
        throw_wrong(reference.name, words);
    }
}

double Trial::time(const Contender &contender, size_t count) const {
    std::transform(expected_.begin(), expected_.end(), c_.get(), std::bit_not<>());
    const double start = cpu_seconds();
    for (size_t i = 0; i < count; i++) {
        run(contender);
    }
    const double elapsed = cpu_seconds() - start;
    if (!std::equal(expected_.begin(), expected_.end(), c_.get())) {
        throw_wrong(contender.name, words_);
    }
    return elapsed / static_cast<double>(count);
}

} // namespace gfgen::tool
