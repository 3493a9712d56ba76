#pragma once

#include "kfactor/report/view.hpp"

#include <cstddef>
#include <string>

// Text for a terminal, 80 columns wide. Whatever passes through here is cleared of control codes.
namespace kfactor {

struct TextStyle {
    /// How many columns a character outside ASCII takes. Without it, one.
    std::size_t (*width_of)(char32_t code) = nullptr;
    bool bold = false; ///< Set headlines in bold, with ANSI codes.
};

/// The answer, the working, and the notes that are not warnings.
std::string to_text(const View& view, const TextStyle& style = {});

} // namespace kfactor
