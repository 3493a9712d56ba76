#include "command_line.hpp"

#include "arguments.hpp"
#include "commands.hpp"
#include "completion.hpp"
#include "man_page.hpp"
#include "manual.hpp"
#include "output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace kfactor::cli {
namespace {

const Command* find_command(std::string_view name) {
    const auto found = std::ranges::find(commands(), name, &Command::name);
    return found == commands().end() ? nullptr : &*found;
}

std::string help_on(std::string_view topic) {
    if (const Command* command = find_command(topic)) {
        return command_help(*command);
    }
    if (topic == "bash" || topic == "zsh") {
        return topic == "bash" ? bash_completion() : zsh_completion();
    }
    return topic == "man" ? man_page() : general_help();
}

bool asks_for_help(std::string_view word) {
    return word == "--help" || word == "-h";
}

} // namespace

void run_command_line(std::span<const std::string_view> words) {
    const std::string_view first = words.empty() ? "" : words.front();
    if (const Command* command = find_command(first)) {
        if (std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help)) {
            print_result(command_help(*command));
        } else {
            command->run(*command, arguments_of(*command, words.subspan(1)));
        }
    } else if (first == "--version") {
        print_result("kfactor " KFACTOR_VERSION "\n");
    } else if (asks_for_help(first) || first == "help") {
        print_result(help_on(words.size() > 1 ? words[1] : ""));
    } else {
        std::vector<std::string_view> names;
        std::ranges::transform(commands(), std::back_inserter(names), &Command::name);
        refuse_usage(first.empty() ? "A command is missing."
                                   : fmt::format("\"{}\" is not a command.", first),
                     fmt::format("Start with one of {}, or see \"kfactor --help\".",
                                 fmt::join(names, ", ")));
    }
}

} // namespace kfactor::cli
