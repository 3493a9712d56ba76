#pragma once

#include <kfactor/jobs/options.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::cli {

/// What was typed after the command.
struct Arguments {
    OptionValues values;                                 ///< For the library.
    std::map<std::string, std::string, std::less<>> own; ///< The command line's own options.
    std::vector<std::string> files;
};

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view syntax;                   ///< What follows the name in the line of usage.
    std::vector<std::string_view> positionals; ///< Options that are given without their name.
    std::vector<std::string_view> examples;
    void (*run)(const Command&, const Arguments&);
    std::vector<std::string_view> common; ///< The options that its help shows first.
};

std::span<const Command> commands();

/// The request's options for the command, then those that the command line acts on itself.
std::vector<Option> options_of(const Command& command);

/// Whether the option is one that the command line acts on itself.
bool is_own_option(std::string_view name);

} // namespace kfactor::cli
