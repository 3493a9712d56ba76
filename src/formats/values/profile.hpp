#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/profile.hpp"

#include <string>
#include <string_view>

namespace kfactor::detail {

/// Whether a word among a name's is a title rather than a part of the name.
bool is_title(std::string_view word);

/// From three cells. FIDE's old "g", "wm" and the like become "GM" and "WIM".
Profile profile_from(std::string_view title, std::string_view federation = "",
                     std::string_view sex = "");

/// A player can hold an open title and a women's one.
void add_title(Profile& profile, std::string_view text);

/// The federation whose code ends a place's name, as in "Linares ESP"; empty if there is none.
std::string federation_in(std::string_view place);

/// A typed title; empty for "-".
Result<std::string> read_title(std::string_view text);

/// A typed code such as "GER"; `no_federation` for "-", and empty for "?".
Result<std::string> read_federation(std::string_view text);

Result<Sex> read_sex(std::string_view text);

/// Fills what `known` lacks from `more`.
void complete(Profile& known, const Profile& more);

} // namespace kfactor::detail
