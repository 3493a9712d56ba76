#include "manual.hpp"

#include "systems/system.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::cli {
namespace {

std::string_view placeholder(Option::Kind kind) {
    switch (kind) {
    case Option::Kind::flag:
        return "";
    case Option::Kind::number:
    case Option::Kind::rating:
        return " N";
    case Option::Kind::date:
        return " DATE";
    case Option::Kind::list:
        return " LIST";
    case Option::Kind::file:
        return " FILE";
    case Option::Kind::text:
        return " TEXT";
    case Option::Kind::choice:
        break;
    }
    return " NAME";
}

std::string examples(std::span<const std::string_view> lines) {
    std::string text = "\nExamples:\n";
    for (const std::string_view line : lines) {
        text += fmt::format("  kfactor {}\n", line);
    }
    return text;
}

bool takes(const Command& command, const System& system) {
    return std::ranges::any_of(options_of(command), [&](const Option& option) {
        return option.name == "system" &&
               std::ranges::count(option.choices, system.about().name) > 0;
    });
}

} // namespace

bool is_positional(const Command& command, const Option& option) {
    return std::ranges::find(command.positionals, option.name) != command.positionals.end();
}

std::string usage(const Command& command) {
    return fmt::format("kfactor {} {}", command.name, command.syntax);
}

std::string flag_of(const Option& option) {
    return (option.name == "k" ? "-" : "--") + std::string(option.name);
}

std::string synopsis(const Command& command, const Option& option) {
    if (is_positional(command, option)) {
        return option.kind == Option::Kind::file ? "FILE" : typed_name(option.name);
    }
    return flag_of(option).append(placeholder(option.kind));
}

std::string description(const Command& command, const Option& option) {
    std::string text = option.help;
    if (!option.choices.empty()) {
        text += fmt::format(": {}", fmt::join(option.choices, ", "));
    }
    if (depends_on_system(option.name)) {
        std::vector<std::string_view> users;
        for (const System* system : systems()) {
            if (system->uses(option.name) && takes(command, *system)) {
                users.push_back(system->about().name);
            }
        }
        text += users.empty() ? "" : fmt::format(" [{}]", fmt::join(users, ", "));
    }
    return text;
}

std::string general_help() {
    std::string text = "kfactor: what do these games do to my chess rating?\n\n"
                       "Usage: kfactor COMMAND [ARGUMENTS]\n\nCommands:\n";
    std::vector<std::string_view> first_examples;
    for (const Command& command : commands()) {
        text += paragraph(command.summary, fmt::format("  {:<12}", command.name));
        first_examples.push_back(command.examples.front());
    }
    text += "\nSystems (--system):\n";
    for (const System* system : systems()) {
        text += paragraph(system->about().summary, fmt::format("  {:<12}", system->about().name));
    }
    return text + examples(first_examples) +
           "\n\"kfactor COMMAND --help\" lists a command's options; --version names the release.\n"
           "Exit status: " +
           std::string(exit_statuses) + '\n';
}

std::string command_help(const Command& command) {
    std::vector<Option> rest = options_of(command);
    const auto take_lines = [&](auto is_wanted) {
        std::string lines;
        for (const Option& option : rest) {
            lines += is_wanted(option)
                         ? paragraph(description(command, option),
                                     fmt::format("  {:<21} ", synopsis(command, option)))
                         : "";
        }
        std::erase_if(rest, is_wanted);
        return lines;
    };
    std::string text = fmt::format("{}.\n\nUsage: {}\n", command.summary, usage(command));
    if (!command.positionals.empty()) {
        text += '\n' + take_lines([&](const Option& one) { return is_positional(command, one); });
    }
    text += command.common.empty() ? "" : "\nCommon options:\n";
    for (const std::string_view name : command.common) {
        text += take_lines([&](const Option& option) { return option.name == name; });
    }
    text += examples(command.examples);
    while (!rest.empty()) {
        const std::string_view group = rest.front().group;
        text += fmt::format("\n{}:\n", group);
        text += take_lines([&](const Option& option) { return option.group == group; });
    }
    return text + (std::ranges::count(command.common, "system") > 0
                       ? "\nSquare brackets name the systems that use an option.\n"
                       : "");
}

} // namespace kfactor::cli
