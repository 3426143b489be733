// The main function of every Catch2 program, compiled once.
#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

// NOLINTNEXTLINE(bugprone-exception-escape): an exception that escapes fails the run, as it should
int main(int argc, char **argv) {
    return Catch::Session().run(argc, argv);
}
