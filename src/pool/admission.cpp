#include "pool/admission.hpp"

#include "formats/values/profile.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

namespace kfactor::detail {

void add_notes(const UnusualGames& unusual, Notes& notes) {
    if (unusual.casual > 0) {
        notes.add(fmt::format("Casual games are rated with the rest: {}. Only the sites' own "
                              "systems leave them out.",
                              count_of(unusual.casual, "game")));
    }
    if (unusual.level > 0) {
        notes.add(fmt::format("Level scores count as a draw, whoever won the shoot-out: {}.",
                              count_of(unusual.level, "game")));
    }
    if (unusual.variants > 0) {
        notes.warn(fmt::format("Variants are rated with the rest: {}.",
                               count_of(unusual.variants, "game")));
    }
}

std::string_view why_left_out(const Pairing& pairing) {
    // Without an opponent in the table, only the status tells a bye from a game.
    return why_left_out(pairing.result.status, 0, pairing.white == pairing.black ? 0 : 1);
}

Speed speed_under(const System& system, const Timing& timing, std::string_view site) {
    const System* judge = system.about().speeds.empty() ? find_system(site) : nullptr;
    return (judge != nullptr ? *judge : system).speed_of(timing);
}

Identity identity_of(const GameRecord& game, Colour side) {
    const bool white = side == Colour::white;
    return {std::string(white ? game.white : game.black),
            std::string(white ? game.white_id : game.black_id),
            profile_from(white ? game.white_title : game.black_title)};
}

} // namespace kfactor::detail
