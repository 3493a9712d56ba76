#include "systems/list.hpp"

#include <algorithm>
#include <array>

namespace kfactor {

using namespace detail;

std::span<const System* const> systems() {
    static const std::array all{
        &elo_system(),     &fide_system(),    &uschess_system(),  &glicko_system(),
        &glicko2_system(), &lichess_system(), &chesscom_system(),
    };
    return all;
}

const System* find_system(std::string_view name) {
    const auto found = std::ranges::find(systems(), name,
                                         [](const System* system) { return system->about().name; });
    return found == systems().end() ? nullptr : *found;
}

} // namespace kfactor
