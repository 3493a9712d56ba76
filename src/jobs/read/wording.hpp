#pragma once

#include "formats/tables/reading.hpp"

#include <span>
#include <string>
#include <vector>

// A reading's terms in plain words, and the choices that a user has for them.
namespace kfactor::detail {

struct Choice {
    std::string value; ///< As the option takes it.
    std::string label;
    std::string_view group;
};

std::string label_of(const Role& role);

/// The usual roles. "score:" is to be followed by the player's name.
std::vector<Choice> role_choices();

std::vector<Choice> meaning_choices();
std::vector<Choice> date_order_choices();

/// The value itself, if it is none of them.
std::string label_among(std::span<const Choice> choices, std::string_view value);

/// The shape's name in a report, and what it means.
Choice shape_in_words(Reading::Shape shape);

} // namespace kfactor::detail
