// How every tool reads its command line. CLI11 is slow to compile, so each tool includes this in
// one file only, and compiles that without optimisation.
#pragma once

#include "common/error.hpp"
#include "common/text.hpp"

#include <CLI/CLI.hpp>

#include <cstdlib>

namespace gfgen::tool {
namespace detail {

// CLI11 reads "[a,b]" as two arguments and "++" as none, but these may be file names. It is given
// them with a NUL at the end, which no real argument has. It takes them last first.
inline std::vector<std::string> shielded_arguments(int argc, const char *const *argv) {
    std::vector<std::string> arguments;
    for (int i = argc - 1; i > 0; i--) {
        const std::string argument = argv[i];
        const bool is_special = argument == "++" || (!argument.empty() && argument.back() == ']');
        arguments.push_back(is_special ? argument + '\0' : argument);
    }
    return arguments;
}

inline std::string unshielded(const std::string &argument) {
    return argument.substr(0, argument.find('\0'));
}

// Returns what is wrong. An unset shell variable must not pass for an option that was left out.
inline std::string accept_value(std::string &value) {
    value = unshielded(value);
    return value.empty() ? "the value is empty" : "";
}

inline void prepare_options(CLI::App &command) {
    for (CLI::Option *option : command.get_options()) {
        if (option->get_expected_min() > 0) {
            option->transform(CLI::Validator(accept_value, ""));
        }
        if (option->get_positional()) {
            option->type_name(""); // its name says more in the help than "TEXT" would
        }
    }
    for (CLI::App *below : command.get_subcommands(nullptr)) {
        prepare_options(*below);
    }
}

// As far as the command line got: `check` of "raidq array check".
inline const CLI::App &last_command(const CLI::App &app) {
    const CLI::App *command = &app;
    while (!command->get_subcommands().empty()) {
        command = command->get_subcommands().front();
    }
    return *command;
}

inline std::string full_name(const CLI::App &command) {
    const CLI::App *parent = command.get_parent();
    return (parent == nullptr ? "" : full_name(*parent) + " ") + command.get_name();
}

inline std::string problem_text(const CLI::App &app, const CLI::ParseError &error) {
    const std::vector<std::string> unknown = app.remaining(true);
    if (unknown.empty()) {
        return printable(error.what());
    }
    return quote(unshielded(unknown.front())) + " is not a command or option here";
}

// A library passes over a back end that it cannot use; someone who named one should hear of it.
inline void check_backend(const std::string &in_use) {
    const char *named = std::getenv("GFGEN_BACKEND");
    if (named != nullptr && *named != '\0' && in_use != named) {
        throw UsageError("GFGEN_BACKEND names " + quote(named) +
                         ", which is unknown or not on this CPU");
    }
}

} // namespace detail

// Adds --version to a tool's commands, and parses. `backend` is the one that its library chose.
// Returns false after printing the help or the version; else a command was given. Throws
// UsageError.
inline bool parse_arguments(CLI::App &app, int argc, const char *const *argv, const char *backend) {
    app.set_version_flag("--version", app.get_name() + " " GFGEN_PROJECT_VERSION);
    app.require_subcommand(0, 1);
    detail::prepare_options(app);
    try {
        app.parse(detail::shielded_arguments(argc, argv));
    } catch (const CLI::Success &request) {
        app.exit(request);
        return false;
    } catch (const CLI::ParseError &error) {
        throw UsageError(detail::problem_text(app, error) + "\nSee `" +
                         detail::full_name(detail::last_command(app)) + " --help`.");
    }
    if (!detail::last_command(app).get_subcommands(nullptr).empty()) {
        const std::string help = app.help();
        throw UsageError("a command is needed\n\n" +
                         help.substr(0, help.find_last_not_of('\n') + 1));
    }
    detail::check_backend(backend);
    return true;
}

} // namespace gfgen::tool
