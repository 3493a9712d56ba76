#include "model/unicode.hpp"

#include <bit>

namespace kfactor {

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        return {lead, 1};
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return {replacement_character, 1};
    }
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) {
            return {replacement_character, 1};
        }
        code = code << 6 | (byte & 0x3FU);
    }
    return {code, length};
}

} // namespace kfactor
