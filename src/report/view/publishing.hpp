#pragma once

#include "kfactor/model/notes.hpp"

#include <string>
#include <string_view>

namespace kfactor::view::building {

/// The text without the clauses that name an option, which may be all of it.
std::string without_options(std::string_view text, const Mentions& mentions);

/// What a published report says for the note; perhaps nothing.
std::string published_text(const Note& note);

} // namespace kfactor::view::building
