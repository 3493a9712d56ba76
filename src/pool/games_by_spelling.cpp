#include "pool/games_by_spelling.hpp"

#include "formats/values/rounds.hpp"
#include "model/text.hpp"
#include "pool/handover.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr auto never = std::numeric_limits<std::uint64_t>::max();

bool needs_decoding(const std::string& name, const DecodeNames& decode) {
    return decode && !std::ranges::all_of(name, is_ascii);
}

/// "2025/26", "2025-26" and "2025 – 26" are one season.
std::string season_key(std::string_view label) {
    std::string key = lower(replace_all(label, "–", ""));
    std::erase_if(key, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); });
    return key;
}

} // namespace

std::uint32_t GamesBySpelling::add_spelling(Identity who) {
    waiting_.push_back({std::move(who)});
    earliest_times_.push_back(never);
    return static_cast<std::uint32_t>(earliest_times_.size() - 1);
}

/// For a name that the collector hands over for the first time.
[[gnu::noinline]] std::uint32_t GamesBySpelling::spelling_of(std::uint32_t number,
                                                             const Interner::Key& key,
                                                             GameCollector& collector) {
    const std::string_view text = collector.names_.name_of(key);
    Interner::Key own_key;
    names_.make_key(text, own_key);
    const std::uint32_t spelling = first_spelling_ + names_.number_of(own_key);
    if (spelling == earliest_times_.size()) {
        add_spelling(GameCollector::identity_in(text));
    }
    collector.spellings_.resize(std::size_t{number} + 1);
    return collector.spellings_[number] = spelling;
}

/// The collector numbers its names as they come, so a new one is always the next.
std::uint32_t GamesBySpelling::number_in(GameCollector& collector, std::uint32_t number,
                                         const Interner::Key& key) {
    return number < collector.spellings_.size() ? collector.spellings_[number]
                                                : spelling_of(number, key, collector);
}

// Flattened, since it runs for every game and is made of many small steps.
[[gnu::flatten]] void GamesBySpelling::take(GameCollector& collector) {
    collector.number_names();
    for (const FedOpening& opening : collector.openings_) {
        partners_.add(opening.keys, games_.next_position() + opening.game);
    }
    for (const FedGame& fed : collector.games_) {
        if (fed.row.has_extras != 0) {
            keep_with_extras(fed, collector);
            continue;
        }
        PoolGame& game = games_.add(fed.row);
        game.white = number_in(collector, fed.row.white, fed.white_name);
        game.black = number_in(collector, fed.row.black, fed.black_name);
        if (game.fixture != 0) {
            fixtures_.add(game);
        }
        settle(game, fed.labels, fed.white_rating, fed.black_rating);
    }
    collector.extras_.clear();
    collector.seats_.clear();
    collector.openings_.clear();
    collector.games_.clear();
    collector.numbered_ = 0;
    unusual_.casual += std::exchange(collector.unusual_.casual, 0);
    unusual_.variants += std::exchange(collector.unusual_.variants, 0);
    unusual_.level += std::exchange(collector.unusual_.level, 0);
}

void GamesBySpelling::take(const Tournament& tournament, const Selection& selection,
                           Findings& findings) {
    const Origin& origin = tournament.origin;
    const std::string_view unwanted =
        selection.fits(origin.timing, "") ? selection.refuses(origin.start) : "other speed";
    if (!unwanted.empty()) {
        findings.leave_out(unwanted, tournament.pairings.size());
        return;
    }
    for (Identity& who : identities_of(tournament.entrants)) {
        add_spelling(std::move(who));
    }
    for (const Pairing& pairing : tournament.pairings) {
        if (pairing.black == Pairing::nobody) {
            const std::string_view reason = why_left_out(pairing);
            findings.leave_out(reason.empty() ? "opponent missing" : reason);
            continue;
        }
        PoolGame& game =
            games_.add({first_spelling_ + pairing.white, first_spelling_ + pairing.black});
        game.set({pairing.result, pairing.colours_known, {origin.start}},
                 pairing.result.status == Status::pending);
        if (game.fixture != 0) {
            fixtures_.add(game);
        }
        const Scale& scale = selection.scale;
        // Several events may start on one day, and only their titles tell their games apart.
        const FedLabels labels{Mark(Mark::Kind::content, digest(0, origin.title)),
                               round_rank(pairing.round), file_};
        settle(game, labels, rating_on(scale, tournament.entrants[pairing.white].player.rating),
               rating_on(scale, tournament.entrants[pairing.black].player.rating));
    }
}

std::uint32_t GamesBySpelling::season_label(std::string_view name) {
    const auto next = static_cast<std::uint32_t>(season_names_.size() + 1);
    const auto [entry, is_new] = seasons_.try_emplace(season_key(name), next);
    if (is_new) {
        season_names_.emplace_back(trim(name));
    }
    return entry->second;
}

/// Numbers are used again in time, since only the events of one instant need to differ.
std::uint32_t GamesBySpelling::event_number(std::uint32_t event) {
    if (const auto known = events_.find(event); known != events_.end()) {
        return known->second;
    }
    if (events_.size() == PoolRound::most_events) {
        events_.clear();
    }
    return events_.emplace(event, static_cast<std::uint32_t>(events_.size())).first->second;
}

void GamesBySpelling::settle(PoolGame& kept, const FedLabels& labels, double white_rating,
                             double black_rating) {
    if (const std::uint64_t time =
            timeline_.place(kept.time(), kept.dated != 0, labels.round, labels.event);
        kept.dated == 0) {
        kept.set_time(time);
    }
    round_ = {};
    if (labels.round != 0 && order_ != GameOrder::file) {
        // Without a date, nothing says that two files are of one event.
        const std::uint32_t event = labels.event + (kept.dated != 0 ? 0 : (file_ + 1U) << 16);
        round_ = {static_cast<std::uint32_t>(labels.round) & 0x3FFFFU,
                  event_number(event) % PoolRound::most_events};
    }
    games_.label(labels.mark, round_);
    duplicates_.see(kept, labels.mark);
    sight(kept.white, kept, white_rating);
    sight(kept.black, kept, black_rating);
}

[[gnu::noinline]] void GamesBySpelling::keep_with_extras(const FedGame& fed,
                                                         GameCollector& collector) {
    PoolGame game = fed.row;
    const std::span<const FedSeat> seats = collector.group_of(fed);
    game.white = number_in(collector, game.white, fed.white_name);
    group_.clear();
    for (const FedSeat& seat : seats) {
        group_.emplace_back(seat.seat).player = number_in(collector, seat.seat.player, seat.name);
    }
    game.black = number_in(collector, game.black, fed.black_name);

    auto& [extras, season] = collector.extras_[fed.extras];
    extras.file = file_;
    extras.season = season.empty() ? 0 : season_label(season);
    if (game.fixture != 0) {
        fixtures_.add(game, extras, group_);
    }
    PoolGame& kept = games_.add(game, extras, group_);
    settle(kept, fed.labels, fed.white_rating, fed.black_rating);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        sight(group_[index].player, kept, seats[index].rating);
    }
}

void GamesBySpelling::sight(std::uint32_t number, const PoolGame& game, double rating) {
    // In the file's order a player is rated from the first game on, whatever later ones say.
    if (order_ == GameOrder::time ? !std::isnan(rating) && game.time() <= earliest_times_[number]
                                  : earliest_times_[number] == never) {
        earliest_times_[number] = game.time();
        Spelling& spelling = waiting_[number - player_of_.size()];
        const Sighting seen{game.time(), game.position, round_, rating};
        if (seen.time != spelling.reversed.time || !spelling.reversed.round.precedes(round_)) {
            spelling.reversed = seen;
        }
        spelling.first = seen.before(spelling.first) ? seen : spelling.first;
    }
}

void GamesBySpelling::close_file(const DecodeNames& decode) {
    if (order_ == GameOrder::time && timeline_.newest_first()) {
        games_.turn_round(first_position_);
        std::for_each(waiting_.begin() + first_spelling_, waiting_.end(), [&](Spelling& spelling) {
            spelling.first = spelling.reversed;
            spelling.first.position = games_.mirrored(spelling.first.position, first_position_);
        });
    }
    decode_names(decode);
    duplicates_.close_file();
    names_ = {};
    ++file_;
    first_spelling_ = static_cast<std::uint32_t>(earliest_times_.size());
    first_position_ = games_.next_position();
    timeline_ = {};
}

/// All names go to the decoder together, which gives it the most to tell the encoding by.
void GamesBySpelling::decode_names(const DecodeNames& decode) {
    std::vector<std::string*> foreign;
    std::string bytes;
    for (std::size_t number = std::max<std::size_t>(first_spelling_, player_of_.size());
         number < earliest_times_.size(); ++number) {
        if (std::string& name = waiting_[number - player_of_.size()].who.name;
            needs_decoding(name, decode)) {
            foreign.push_back(&name);
            bytes += name + '\n';
        }
    }
    const std::string text = foreign.empty() ? "" : decode(bytes);
    const auto names = split(text, '\n');
    for (std::size_t index = 0; index < foreign.size(); ++index) {
        *foreign[index] = names.size() == foreign.size() + 1 ? std::string(names[index])
                                                             : decode(*foreign[index] + '\n');
    }
}

std::vector<Entrant> GamesBySpelling::entrants() const {
    std::vector<Entrant> all;
    std::ranges::transform(waiting_, std::back_inserter(all), [](const Spelling& spelling) {
        return Entrant{spelling.who.name, spelling.who.id};
    });
    return all;
}

void GamesBySpelling::enter_new_spellings(Directory& directory, const DecodeNames& decode) {
    const std::size_t known = directory.size();
    std::vector<Sighting> earliest; // for each of the players after those known
    for (; !waiting_.empty(); waiting_.pop_front()) {
        Spelling& spelling = waiting_.front();
        if (player_of_.size() >= first_spelling_ && needs_decoding(spelling.who.name, decode)) {
            spelling.who.name = decode(spelling.who.name + '\n');
        }
        const PlayerNumber player = directory.enter(std::move(spelling.who));
        player_of_.push_back(player);
        if (player == no_player || player < known) {
            continue;
        }
        const bool is_new = player - known == earliest.size();
        earliest.resize(directory.size() - known);
        if ((is_new || order_ == GameOrder::time) &&
            spelling.first.before(earliest[player - known])) {
            earliest[player - known] = spelling.first;
            directory[player].first_rating = spelling.first.rating;
        }
    }
}

void GamesBySpelling::hand_over(PlayerPool& pool, const DecodeNames& decode,
                                std::span<const std::string> files, Findings& findings) {
    enter_new_spellings(pool.directory, decode);
    pool.games = std::exchange(games_, {});
    pool.partners = std::exchange(partners_, {}).found;
    keep_games(pool, player_of_, files, findings);
    keep_fixtures(pool, std::exchange(fixtures_, {}), player_of_);
    duplicates_.remove_from(pool.games, findings);
    if (order_ == GameOrder::time) {
        pool.games.put_in_playing_order();
    }
    pool.games.drop_labels();
}

} // namespace kfactor::detail
