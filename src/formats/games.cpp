#include "kfactor/formats/games.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/values.hpp"
#include "model/digest.hpp"
#include "model/mention.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

constexpr std::array text_members{
    &GameRecord::white,        &GameRecord::black,        &GameRecord::event,
    &GameRecord::site,         &GameRecord::round,        &GameRecord::time_control,
    &GameRecord::variant,      &GameRecord::white_id,     &GameRecord::black_id,
    &GameRecord::white_change, &GameRecord::black_change, &GameRecord::white_uscf,
    &GameRecord::black_uscf,   &GameRecord::white_title,  &GameRecord::black_title,
    &GameRecord::white_team,   &GameRecord::black_team,   &GameRecord::ending,
    &GameRecord::season,       &GameRecord::id,           &GameRecord::speed,
    &GameRecord::tournament,   &GameRecord::opening_name};

constexpr std::array flag_members{&GameRecord::sides_known,       &GameRecord::white_is_bot,
                                  &GameRecord::black_is_bot,      &GameRecord::white_provisional,
                                  &GameRecord::black_provisional, &GameRecord::set_position,
                                  &GameRecord::fixture,           &GameRecord::two_zones};

/// Well within what 32 bits can point to.
constexpr std::size_t most_letters = std::size_t{1} << 30;

constexpr double no_rating = std::numeric_limits<double>::quiet_NaN();

std::optional<double> unpacked_rating(double rating) {
    return std::isnan(rating) ? std::nullopt : std::optional(rating);
}

/// The nth of 0, 30, -30, 60 and so on, from Hawaii to New Zealand as California sees them.
int minutes_ahead(std::size_t nth) {
    constexpr int furthest_back = 5;
    const int step = static_cast<int>(nth);
    if (step > 2 * furthest_back) {
        return 30 * (step - furthest_back);
    }
    return step % 2 == 0 ? -15 * step : 15 * (step + 1);
}

/// The day as it is written, at the time of a zone that is so far ahead.
Moment with_clock_ahead(Moment when, int minutes) {
    constexpr int day = 24 * 60 * 60;
    when.second = (when.second + day + 60 * minutes) % day;
    when.zone += minutes;
    return when;
}

} // namespace

GameList::GameList(std::string_view player) : GameList(std::array{std::string(player)}) {}

GameList::GameList(std::span<const std::string> players) {
    wants_openings = true;
    for (const std::string& player : players) {
        if (auto words = name_words(player); !words.empty()) {
            wanted_.push_back(std::move(words));
        }
        if (all_digits(player)) {
            wanted_ids_.insert(player_id(player));
        }
    }
}

/// A player's id finds the later games that spell the name in another way.
bool GameList::wants(std::string_view name, std::string_view id) {
    const bool by_name = std::ranges::any_of(
        wanted_, [&](const auto& words) { return is_part_of_name(words, name); });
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
    has_changes_ = has_changes_ || (shows_change(game) && site_of(game) == "lichess");
    if (game.two_zones) {
        find_zone(game.when);
    }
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
    overflowed_ = games_.size() == most_games || letters_.size() > most_letters;
    if (overflowed_) {
        return;
    }
    Packed packed{.white_rating = game.white_rating.value_or(no_rating),
                  .black_rating = game.black_rating.value_or(no_rating),
                  .when = game.when,
                  .line = static_cast<std::uint32_t>(game.line),
                  .moves = game.moves,
                  .first_text = static_cast<std::uint32_t>(text_numbers_.size()),
                  .result = game.result,
                  .rated = game.rated};
    if (game.terms != extras_.back().terms || game.times != extras_.back().times ||
        game.opening != extras_.back().opening) {
        extras_.push_back({game.terms, game.times, game.opening});
    }
    packed.extras = static_cast<std::uint32_t>(extras_.size() - 1);
    for (std::size_t bit = 0; bit < flag_members.size(); ++bit) {
        packed.flags |= static_cast<std::uint16_t>(game.*flag_members[bit] ? 1U << bit : 0);
    }
    const std::string family = opening_family(game);
    GameRecord kept = game;
    kept.opening_name = family;
    if (!game.id.empty() || !lichess_game_in(game.site).empty()) {
        kept.ending = {}; // it only tells games apart that have no name
    }
    for (std::size_t bit = 0; bit < text_members.size(); ++bit) {
        if (const std::string_view text = kept.*text_members[bit]; !text.empty()) {
            packed.texts |= 1U << bit;
            text_numbers_.push_back(number_of(text));
        }
    }
    games_.push_back(packed);
}

/// Chess.com's download has the player's own day beside California's time. The file is in order
/// within a day, one way or the other, which shows when that day begins.
void GameList::find_zone(const Moment& when) {
    const auto last = std::exchange(last_in_two_zones_, when);
    if (!last || last->date != when.date) {
        return;
    }
    for (std::size_t nth = 0; nth < steps_.size(); ++nth) {
        const int minutes = minutes_ahead(nth);
        ++steps_[nth]
                [with_clock_ahead(when, minutes).second < with_clock_ahead(*last, minutes).second
                     ? 1
                     : 0];
    }
    const auto fewest_against = [](const auto& steps) { return std::min(steps[0], steps[1]); };
    zone_ahead_ =
        minutes_ahead(std::ranges::min_element(steps_, {}, fewest_against) - steps_.begin());
}

GameRecord GameList::operator[](std::size_t index) const {
    GameRecord game = as_written(index);
    game.lacks_change = has_changes_ && !shows_change(game) && site_of(game) == "lichess";
    if (game.two_zones) {
        game.when = with_clock_ahead(game.when, zone_ahead_);
    }
    return game;
}

GameRecord GameList::as_written(std::size_t index) const {
    const Packed& packed = games_[index];
    const Extras& extras = extras_[packed.extras];
    GameRecord game{.line = packed.line,
                    .result = packed.result,
                    .when = packed.when,
                    .white_rating = unpacked_rating(packed.white_rating),
                    .black_rating = unpacked_rating(packed.black_rating),
                    .rated = packed.rated,
                    .terms = extras.terms,
                    .times = extras.times,
                    .moves = packed.moves,
                    .opening = extras.opening};
    for (std::size_t bit = 0; bit < flag_members.size(); ++bit) {
        game.*flag_members[bit] = (packed.flags >> bit & 1) != 0;
    }
    for (std::size_t bit = 0, next = packed.first_text; bit < text_members.size(); ++bit) {
        if ((packed.texts >> bit & 1) != 0) {
            game.*text_members[bit] = text_at(text_numbers_[next++]);
        }
    }
    return game;
}

/// A text that came lately is shared. An index of all would outweigh the links that fill it.
std::uint32_t GameList::number_of(std::string_view text) {
    std::uint32_t& recent = recent_texts_[digest(0, text) % recent_texts_.size()];
    if (text_at(recent) != text) {
        recent = static_cast<std::uint32_t>(text_starts_.size() - 1);
        letters_.insert(letters_.end(), text.begin(), text.end());
        text_starts_.push_back(static_cast<std::uint32_t>(letters_.size()));
    }
    return recent;
}

std::string_view GameList::text_at(std::uint32_t number) const {
    return {letters_.data() + text_starts_[number],
            text_starts_[number + 1] - text_starts_[number]};
}

} // namespace kfactor
