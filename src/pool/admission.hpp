#pragma once

#include "formats/game_facts.hpp"
#include "formats/values/values.hpp"
#include "kfactor/formats/games.hpp"
#include "pool/directory.hpp"
#include "systems/system.hpp"

#include <optional>
#include <string_view>

// Which games count, and at what rating: the one step between the readers, which keep what a file
// says, and the jobs. What differs between systems comes from their descriptors.
namespace kfactor::detail {

/// Games that count, though a user may not expect them to.
struct UnusualGames {
    std::size_t casual = 0;
    std::size_t variants = 0;
    std::size_t level = 0; ///< Won on level scores, as on penalties.
};

/// Whether the system takes notice of the game. If not, the findings count it.
inline bool admit(const GameRecord& game, const System& system, Findings& findings,
                  UnusualGames& unusual) {
    if (const std::string_view reason = why_unlisted(game); !reason.empty()) {
        if (system.about().reading.skips_casual || !nobody_in(game).empty()) {
            findings.leave_out(reason);
            return false;
        }
        ++unusual.casual;
    }
    const bool is_standard =
        game.variant.empty() || game.variant == "Standard" || variant_of(game).empty();
    unusual.variants += is_standard ? 0 : 1;
    return true;
}

void add_notes(const UnusualGames& unusual, Notes& notes);

/// The key in a report's `skipped` for a game that moves no rating; empty for one that does.
inline std::string_view why_left_out(Status status, PlayerNumber white, PlayerNumber black) {
    if (status == Status::bye || white == no_player || black == no_player) {
        return "bye";
    }
    if (white == black) {
        return "self-play";
    }
    if (status == Status::played) {
        return "";
    }
    return status == Status::forfeit ? "forfeit" : "unfinished";
}

/// The same in a table, which can also have games against players who are not in it.
std::string_view why_left_out(const Pairing& pairing);

/// One side's rating: on the system's own list if the file has that, else the usual one.
inline std::optional<double> rating_of(const GameRecord& game, Colour side, const System& system) {
    const std::string_view uscf = side == Colour::white ? game.white_uscf : game.black_uscf;
    if (!uscf.empty() && system.about().reading.takes_uscf_ratings) {
        return read_rating(uscf).value_or(std::nullopt);
    }
    return side == Colour::white ? game.white_rating : game.black_rating;
}

/// The list for games at a known timing. A system without lists leaves it to the game's site.
Speed speed_under(const System& system, const Timing& timing, std::string_view site);

/// The player of one side, for a directory.
Identity identity_of(const GameRecord& game, Colour side);

} // namespace kfactor::detail
