#include "output.hpp"

#include "common/path.hpp"

#include <unistd.h>

namespace rainbow_tool {
namespace {

bool would_replace(const std::string &output, const std::string &input) {
    return output != "-" && !is_same_file(output, "/dev/null") &&
           is_same_file(output, input == "-" ? "/dev/stdin" : input);
}

} // namespace

OutputFile open_output(const Options &options, rainbow_object object,
                       std::initializer_list<std::string> inputs) {
    for (const std::string &input : inputs) {
        if (would_replace(options.output, input)) {
            throw UsageError("the output " + quote(options.output) + " is also an input");
        }
    }
    OutputOptions settings;
    settings.overwrite = options.force;
    settings.mode = object == RAINBOW_SECRET_KEY ? 0600 : 0666;
    OutputFile output(options.output, settings);
    if (::isatty(output.file().descriptor()) != 0) {
        throw UsageError("the output is binary, and will not be written to a terminal");
    }
    return output;
}

} // namespace rainbow_tool
