#pragma once

#include "kfactor/report/text.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace kfactor {

/// A rating as its system publishes it, or "unrated".
std::string show_rating(const System& system, std::optional<double> rating);

/// The same, with the system's mark if the player is provisional.
std::string show_rating(const System& system, const Player& player);

/// A result in the spelling that the lists of results accept: "1", "½", "0F", "bye", "?".
std::string show_result(const Game& game);

/// A detail's value, rounded as its system asks.
std::string show_detail(const Detail& detail);

/// The system's title, with the speed where it has several lists: "FIDE rapid".
std::string show_system(const System& system, const Context& context);

/// The text with U+FFFD in place of control codes and of marks that reverse the writing
/// direction, and a space in place of tabs and line breaks.
std::string printable(std::string_view text);

/// The text wrapped for a terminal, after `lead` on the first line and as many spaces below.
std::string to_paragraph(std::string_view text, std::string_view lead = "",
                         const TextStyle& style = {});

/// The headline, tables and notes as bare elements, for a page with a style of its own.
std::string to_html_fragment(const View& view);

} // namespace kfactor
