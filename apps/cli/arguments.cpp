// CLI11 needs exceptions and files, which WASI lacks; getopt takes abbreviations, and no lists.

#include "arguments.hpp"

#include "manual.hpp"
#include "model/text.hpp"
#include "output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace kfactor::cli {
namespace {

/// Not so a negative number, a result such as "-", or standard input.
bool names_option(std::string_view word) {
    const std::size_t dashes = word.find_first_not_of('-');
    return (dashes == 1 || dashes == 2) && detail::is_letter(word[dashes]);
}

class ArgumentReader {
public:
    ArgumentReader(const Command& command, std::span<const std::string_view> words)
        : command_(command), options_(options_of(command)), words_(words) {}

    Arguments read() && {
        for (bool has_options = true; !words_.empty();) {
            const std::string_view word = next();
            if (has_options && word == "--") {
                has_options = false;
            } else if (has_options && names_option(word)) {
                read_option(word);
            } else {
                read_positional(word);
            }
        }
        for (const auto& [option, texts] : given_) {
            store(*option, texts);
        }
        return std::move(arguments_);
    }

private:
    using Texts = std::vector<std::string>;

    std::string_view next() { return std::exchange(words_, words_.subspan(1)).front(); }

    [[noreturn]] void refuse_words(std::string message) const {
        refuse_usage(std::move(message), fmt::format("See \"kfactor {} --help\".", command_.name));
    }

    void read_positional(std::string_view word) {
        const auto free = std::ranges::find_if(options_, [&](const Option& option) {
            return is_positional(command_, option) && !given_.contains(&option);
        });
        if (free == options_.end()) {
            refuse_words(fmt::format("{} was not expected.", detail::quote(word)));
        }
        (free->name == "file" ? arguments_.files : given_[&*free]).emplace_back(word);
    }

    void read_option(std::string_view word) {
        const bool is_long = word.starts_with("--");
        const std::string_view flag = word.substr(0, is_long ? word.find('=') : 2);
        std::optional<std::string_view> value;
        if (flag.size() < word.size()) {
            value = word.substr(flag.size() + (word[flag.size()] == '=' ? 1 : 0));
        }
        const auto option =
            std::ranges::find(options_, flag.substr(is_long ? 2 : 1), &Option::name);
        if (option == options_.end() || is_positional(command_, *option)) {
            refuse_words(
                fmt::format("{} is not an option of {}.", is_long ? flag : word, command_.name));
        }
        if (option->kind == Option::Kind::flag) {
            const std::string state = detail::lower(value.value_or("on"));
            if (detail::one_of(state, {"true", "yes", "on", "1"})) {
                given_[&*option] = {""};
            } else if (detail::one_of(state, {"false", "no", "off", "0"})) {
                given_.erase(&*option);
            } else {
                refuse_words(fmt::format("{} takes no value.", flag));
            }
            return;
        }
        if (!value && words_.empty()) {
            refuse_words(fmt::format("{} lacks its value.", flag));
        }
        Texts& texts = given_[&*option];
        texts.emplace_back(value ? *value : next());
        // A list typed with spaces and without quotes arrives as several words.
        while (option->kind == Option::Kind::list && !words_.empty() &&
               !names_option(words_.front())) {
            const std::string_view item = next();
            if (item == "--") {
                break;
            }
            texts.emplace_back(item);
        }
    }

    void store(const Option& option, const Texts& texts) {
        const std::string name(option.name);
        if (option.kind == Option::Kind::list) {
            const std::string list = fmt::to_string(fmt::join(texts, " "));
            const bool is_bracketed = list.starts_with('[') && list.ends_with(']');
            arguments_.values[name] = is_bracketed ? list.substr(1, list.size() - 2) : list;
        } else if (texts.size() > 1) {
            // Given once, such an option is text that may hold several items; repeated, each is
            // one.
            if (option.items != Option::Items::array && option.items != Option::Items::either) {
                refuse_usage(fmt::format("{} is given more than once.", flag_of(option)),
                             "Give it once.");
            }
            std::vector<OptionItem> items;
            for (const std::string& text : texts) {
                items.push_back({text});
            }
            arguments_.values[name] = std::move(items);
        } else if (!is_own_option(name)) {
            arguments_.values[name] = texts.front();
        } else {
            arguments_.own[name] =
                option.choices.empty() ? texts.front() : choice(option, texts[0]);
        }
    }

    static std::string choice(const Option& option, std::string_view text) {
        std::string chosen = detail::lower(text);
        if (std::ranges::count(option.choices, chosen) == 0) {
            refuse_usage(fmt::format("{}: {} is not known.", flag_of(option), detail::quote(text)),
                         fmt::format("Give one of {}.", fmt::join(option.choices, ", ")));
        }
        return chosen;
    }

    const Command& command_;
    std::vector<Option> options_;
    std::span<const std::string_view> words_;
    std::map<const Option*, Texts> given_;
    Arguments arguments_;
};

} // namespace

Arguments arguments_of(const Command& command, std::span<const std::string_view> words) {
    return ArgumentReader(command, words).read();
}

} // namespace kfactor::cli
