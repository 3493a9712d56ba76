#include "report/display.hpp"

#include "formats/values/results.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor {

using namespace detail;

std::string show_rating(const System& system, std::optional<double> rating) {
    const int decimals = system.about().scale.decimals;
    if (!rating) {
        return "unrated";
    }
    return decimals == 0 ? show_number(system.published(*rating))
                         : fmt::format("{:.{}f}", system.published(*rating), decimals);
}

std::string show_rating(const System& system, const Player& player) {
    return show_rating(system, player.rating)
        .append(system.provisional(player) ? system.about().display.provisional_mark : "");
}

std::string show_result(const Game& game) {
    return spell({game.score, game.status});
}

std::string show_detail(const Detail& detail) {
    const auto* number = std::get_if<double>(&detail.value);
    return number != nullptr ? show_number(*number, detail.decimals)
                             : *std::get_if<std::string>(&detail.value);
}

std::string show_system(const System& system, const Context& context) {
    const Descriptor& about = system.about();
    return about.speeds.empty() ? std::string(about.title)
                                : fmt::format("{} {}", about.title, to_string(context.speed));
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
        return std::string(text);
    }
    std::string safe;
    while (!text.empty()) {
        const auto [code, length] = first_character(text);
        const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        const bool direction =
            (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (is_space(text.front())) {
            safe += ' ';
        } else {
            safe += control || direction || code == replacement_character ? "\uFFFD"
                                                                          : text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return safe;
}

} // namespace kfactor
