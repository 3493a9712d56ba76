#include "kfactor/formats/games.hpp"

#include "formats/values/values.hpp"
#include "model/mention.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

namespace kfactor {

using namespace detail;

GameList::GameList(std::string_view player) : wanted_(name_words(player)) {
    wants_openings = true;
    if (all_digits(player)) {
        wanted_ids_.insert(player_id(player));
    }
}

/// A player's id finds the later games that spell the name in another way.
bool GameList::wants(std::string_view name, std::string_view id) {
    const bool by_name = is_part_of_name(wanted_, name);
    const std::string plain = player_id(id);
    if (by_name && all_digits(plain) && wanted_ids_.insert(plain).second &&
        passed_ids_.contains(plain)) {
        notes.warn(fmt::format("Earlier games spell {} in another way, and are not read. To follow "
                               "the player through them all, give " KFACTOR_OPTION("player") " {}.",
                               quote(name), plain));
    }
    return by_name || (!plain.empty() && wanted_ids_.contains(plain));
}

void GameList::add(const GameRecord& game) {
    if (!wanted_.empty() && !wants(game.white, game.white_id) &&
        !wants(game.black, game.black_id)) {
        ++passed_;
        for (const std::string_view id : {game.white_id, game.black_id}) {
            if (!id.empty()) {
                passed_ids_.insert(player_id(id));
            }
        }
        return;
    }
    overflowed_ = games_.size() == most_games;
    if (overflowed_) {
        return;
    }
    GameRecord& kept = games_.emplace_back(game);
    kept.seats = {};
    for (std::string_view* text :
         {&kept.white,      &kept.black,        &kept.event,        &kept.site,
          &kept.round,      &kept.time_control, &kept.variant,      &kept.white_id,
          &kept.black_id,   &kept.white_change, &kept.black_change, &kept.white_uscf,
          &kept.black_uscf, &kept.white_title,  &kept.black_title,  &kept.white_team,
          &kept.black_team, &kept.ending,       &kept.season,       &kept.id}) {
        *text = text->empty() ? std::string_view() : *texts_.emplace(*text).first;
    }
}

} // namespace kfactor
