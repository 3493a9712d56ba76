#include "kfactor/model/game.hpp"

#include <array>
#include <utility>

namespace kfactor {

std::string_view to_string(Speed speed) {
    constexpr std::array<std::string_view, 7> names{
        "standard", "rapid", "blitz", "bullet", "ultrabullet", "classical", "correspondence"};
    return names[std::to_underlying(speed)];
}

std::string_view to_string(Colour colour) {
    constexpr std::array<std::string_view, 3> names{"", "white", "black"};
    return names[std::to_underlying(colour)];
}

} // namespace kfactor
