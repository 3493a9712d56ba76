#pragma once

#include "kfactor/model/notes.hpp"

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

namespace kfactor {

/// Why a request failed: where, what, and what to do about it.
struct Error {
    enum class Kind : std::uint8_t {
        input,           ///< The data cannot be rated.
        usage,           ///< An option is wrong or missing.
        ambiguous_dates, ///< The input's dates read in several orders.
    };

    Kind kind = Kind::input;
    std::string place;    ///< "games.csv, line 7" or "--results, item 2".
    std::string message;  ///< A sentence that quotes the offending text.
    std::string remedy;   ///< A sentence that says what is accepted.
    std::string option;   ///< The option at fault, without dashes, if there is one.
    std::size_t item = 0; ///< Position in that option's list, from 1; 0 for the whole value.
    Mentions message_mentions;
    Mentions remedy_mentions;
    /// The options that the remedy proposes: all together or, of values for one option, any one.
    std::vector<Offer> offers;
    /// Why a pool refused a game, such as "same_player". Empty for any other error.
    std::string_view code;
};

template <class T>
using Result = std::expected<T, Error>;

/// Place, message and remedy as one line.
std::string to_string(const Error& error);

} // namespace kfactor
