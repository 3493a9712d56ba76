#include "kfactor/formats/games.hpp"

#include "model/names.hpp"

namespace kfactor {

using namespace detail;

GameList::GameList(std::string_view player) : wanted_(name_words(player)) {}

void GameList::add(const GameRecord& game) {
    if (!wanted_.empty() && !is_part_of_name(wanted_, game.white) &&
        !is_part_of_name(wanted_, game.black)) {
        return;
    }
    overflowed_ = games_.size() == most_games;
    if (overflowed_) {
        return;
    }
    GameRecord& kept = games_.emplace_back(game);
    for (std::string_view* text :
         {&kept.white, &kept.black, &kept.event, &kept.site, &kept.round, &kept.time_control,
          &kept.variant, &kept.white_id, &kept.black_id, &kept.white_change, &kept.black_change,
          &kept.white_uscf, &kept.black_uscf}) {
        *text = text->empty() ? std::string_view() : *texts_.emplace(*text).first;
    }
}

} // namespace kfactor
