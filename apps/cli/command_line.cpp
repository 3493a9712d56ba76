#include "command_line.hpp"

#include "commands.hpp"
#include "completion.hpp"
#include "failure.hpp"
#include "man_page.hpp"
#include "manual.hpp"
#include "output.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace kfactor::cli {
namespace {

void add_option(CLI::App& app, const Command& command, const Option& option, Arguments& arguments) {
    const std::string name(option.name);
    const auto store = [&arguments, name](const std::string& text) {
        if (is_own_option(name)) {
            arguments.own[name] = text;
        } else {
            arguments.values[name] = text;
        }
    };
    const std::string flag = name == "k" ? "-k,--k" : "--" + name;
    CLI::Option* added = nullptr;
    if (name == "file") {
        added = app.add_option("FILE", arguments.files);
    } else if (is_positional(command, option)) {
        added = app.add_option_function<std::string>(synopsis(command, option), store);
    } else if (option.kind == Option::Kind::flag) {
        added = app.add_flag_callback(flag, [store] { store(""); });
    } else if (option.kind == Option::Kind::list) {
        // A list typed with spaces and without quotes arrives as several arguments.
        added = app.add_option_function<std::vector<std::string>>(
            flag, [store](const std::vector<std::string>& items) {
                store(fmt::to_string(fmt::join(items, " ")));
            });
    } else if (option.items == Option::Items::array || option.items == Option::Items::either) {
        // Given once, it is text that may hold several items; repeated, each is one.
        added = app.add_option_function<std::vector<std::string>>(
            flag, [&arguments, name](const std::vector<std::string>& texts) {
                std::vector<OptionItem> items;
                std::ranges::transform(texts, std::back_inserter(items),
                                       [](const std::string& text) { return OptionItem{text}; });
                arguments.values[name] = texts.size() == 1 ? OptionValue(texts.front()) : items;
            });
        added->allow_extra_args(false);
    } else {
        added = app.add_option_function<std::string>(flag, store);
    }
    if (is_own_option(name) && !option.choices.empty()) {
        added->transform(CLI::IsMember(option.choices, CLI::ignore_case));
    }
}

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

void run_command(const Command& command, int argc, const char* const* argv) {
    Arguments arguments;
    CLI::App app;
    for (const Option& option : options_of(command)) {
        add_option(app, command, option, arguments);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        print_result(command_help(command));
        return;
    } catch (const CLI::ParseError& error) {
        refuse_usage(fmt::format("{}.", error.what()),
                     fmt::format("See \"kfactor {} --help\".", command.name));
    }
    command.run(command, arguments);
}

} // namespace

void run_command_line(int argc, const char* const* argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (const Command* command = find_command(first)) {
        run_command(*command, argc - 1, argv + 1);
    } else if (first == "--version") {
        print_result("kfactor " KFACTOR_VERSION "\n");
    } else if (first == "--help" || first == "-h" || first == "help") {
        print_result(help_on(argc > 2 ? argv[2] : ""));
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
