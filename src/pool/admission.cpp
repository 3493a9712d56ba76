#include "pool/admission.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

namespace kfactor::detail {

bool admit(const GameRecord& game, const System& system, Findings& findings, Oddities& oddities) {
    if (is_casual(game)) {
        if (system.about().skips_casual) {
            findings.leave_out("casual");
            return false;
        }
        ++oddities.casual;
    }
    const bool is_standard =
        game.variant.empty() || game.variant == "Standard" || variant_of(game).empty();
    oddities.variants += is_standard ? 0 : 1;
    return true;
}

void add_notes(const Oddities& oddities, Notes& notes) {
    if (oddities.casual > 0) {
        notes.add(fmt::format("Casual games are rated with the rest: {}. Only the sites' own "
                              "systems leave them out.",
                              count_of(oddities.casual, "game")));
    }
    if (oddities.variants > 0) {
        notes.warn(fmt::format("Variants are rated with the rest: {}.",
                               count_of(oddities.variants, "game")));
    }
}

std::string_view why_left_out(const Pairing& pairing) {
    // Without an opponent in the table, only the status tells a bye from a game.
    return why_left_out(pairing.result.status, 0, pairing.white == pairing.black ? 0 : 1);
}

std::optional<double> rating_of(const GameRecord& game, Colour side, const System& system) {
    const std::string_view uscf = side == Colour::white ? game.white_uscf : game.black_uscf;
    if (!uscf.empty() && system.about().takes_uscf_ratings) {
        return read_rating(uscf).value_or(std::nullopt);
    }
    return side == Colour::white ? game.white_rating : game.black_rating;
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
