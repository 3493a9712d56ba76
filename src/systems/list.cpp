#include "systems/list.hpp"

#include <algorithm>
#include <array>

namespace kfactor {

using namespace detail;

std::span<const System* const> systems() {
    static const std::array all{
        &elo_system(),     &fide_system(),      &uschess_system(),  &glicko_system(),
        &glicko2_system(), &lichess_system(),   &chesscom_system(), &dwz_system(),
        &egf_system(),     &openskill_system(),
    };
    return all;
}

const System* find_system(std::string_view name) {
    const auto found = std::ranges::find_if(systems(), [&](const System* system) {
        return !name.empty() &&
               (system->about().name == name || system->about().other_name == name);
    });
    return found == systems().end() ? nullptr : *found;
}

std::string_view name_of(const System& system) {
    return system.about().name;
}

} // namespace kfactor
