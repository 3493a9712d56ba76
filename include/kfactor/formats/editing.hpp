#pragma once

#include "kfactor/model/game.hpp"

#include <string>
#include <string_view>
#include <vector>

// For an editor that shows typed lists as rows. Nothing here fails: the request says what is wrong.
namespace kfactor {

struct ResultChoice {
    std::string spelling;
    std::string_view label;
    Status status = Status::played;
};

/// Every result that a round can have, the usual ones first.
std::vector<ResultChoice> result_choices();

/// The items of a list, with an empty one wherever an item is missing.
std::vector<std::string> list_items(std::string_view text);

/// The same, with each result that can be read in the spelling of result_choices.
std::vector<std::string> result_items(std::string_view text);

} // namespace kfactor
