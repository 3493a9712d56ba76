#include "completion.hpp"

#include "manual.hpp"

#include <fmt/format.h>

namespace kfactor::cli {
namespace {

/// For a description inside single quotes and zsh's brackets.
std::string zsh_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        escaped += std::string_view("[]:\\").contains(c) ? "\\" : "";
        escaped += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return escaped;
}

std::string zsh_action(const Option& option) {
    if (option.kind == Option::Kind::file) {
        return "_files";
    }
    return option.choices.empty() ? " " : fmt::format("({})", fmt::join(option.choices, " "));
}

std::string bash_case(const Command& command) {
    std::string text = fmt::format("  {})\n    case $previous in\n", command.name);
    std::string flags = "--help";
    for (const Option& option : options_of(command)) {
        if (is_positional(command, option)) {
            continue;
        }
        flags += " " + flag_of(option);
        if (option.kind != Option::Kind::flag) {
            text += fmt::format("    {}) words='{}' ;;\n", flag_of(option),
                                fmt::join(option.choices, " "));
        }
    }
    return text +
           fmt::format("    *) [[ $current == -* ]] && words='{}' ;;\n    esac\n    ;;\n", flags);
}

} // namespace

std::string bash_completion() {
    std::string names;
    std::string cases;
    for (const Command& command : commands()) {
        names += fmt::format("{} ", command.name);
        cases += bash_case(command);
    }
    return fmt::format(R"(_kfactor() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  ((COMP_CWORD == 1)) && words='{}--help --version'
  ((COMP_CWORD > 1)) && case ${{COMP_WORDS[1]}} in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _kfactor kfactor
)",
                       names, cases);
}

std::string zsh_completion() {
    std::string names;
    std::string cases;
    for (const Command& command : commands()) {
        names += fmt::format("    '{}:{}'\n", command.name, zsh_text(command.summary));
        cases += fmt::format("{})\n  _arguments '--help[Show the options]'", command.name);
        for (const Option& option : options_of(command)) {
            if (is_positional(command, option)) {
                cases +=
                    fmt::format(" \\\n    '{}:{}:{}'", option.kind == Option::Kind::file ? "*" : "",
                                option.name, zsh_action(option));
            } else {
                cases += fmt::format(" \\\n    '{}[{}]{}'", flag_of(option), zsh_text(option.help),
                                     option.kind == Option::Kind::flag
                                         ? ""
                                         : fmt::format(":{}:{}", option.name, zsh_action(option)));
            }
        }
        cases += "\n  ;;\n";
    }
    return fmt::format(R"(#compdef kfactor

if ((CURRENT == 2)); then
  local -a subcommands=(
{}  )
  _describe command subcommands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       names, cases);
}

} // namespace kfactor::cli
