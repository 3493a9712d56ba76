#pragma once

#include "kfactor/model/mention.hpp"

#include <string>
#include <string_view>

// While a sentence is put together, an option stands in it as its id between two control codes.
// Notes, findings and errors turn these marks into mentions as they take the sentence.

/// An option within a string literal.
#define KFACTOR_OPTION(id) "\x01" id "\x02"

namespace kfactor::detail {

/// The same for an id that is not a literal.
std::string marked(std::string_view option);

/// A finished sentence with its marks again, to become part of another.
std::string marked(std::string_view text, const Mentions& mentions);

/// Puts flags in place of the marks, and returns where they are.
Mentions unmark(std::string& text);

/// "--date" or "-k".
std::string flag_for(std::string_view option);

} // namespace kfactor::detail
