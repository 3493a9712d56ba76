#include "pool/duplicates.hpp"

#include "formats/game_facts.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

/// From this many games in a day on, two files share results by chance alone.
constexpr std::size_t long_match = 10;

/// One game may be pasted twice or three times. More are a match whose rounds are not counted up.
constexpr std::size_t most_copies = 3;

/// Which facts tell the games apart: those that all of them have.
struct Telling {
    bool colours = false;
    bool rounds = false;
    bool marks = false;
};

Telling telling_in(std::span<const Encounter> games, TimeKnown time) {
    const Mark::Kind kind = games.front().mark.kind();
    std::set<std::uint32_t> files_with_own_ids;
    Telling telling{true, true, kind != Mark::Kind::none};
    for (const Encounter& game : games) {
        telling.colours &= game.colour != Colour::unknown;
        telling.rounds &= game.round != 0;
        telling.marks &= game.mark.kind() == kind;
        if (game.own_ids) {
            files_with_own_ids.insert(game.file);
        }
    }
    // At one second there is one game, however its moves are annotated.
    telling.marks &=
        files_with_own_ids.size() < 2 && (kind != Mark::Kind::content || time != TimeKnown::clock);
    return telling;
}

/// Whether two files give one round different results, as two runs of a match do.
bool rounds_disagree(std::span<const Encounter> games, Telling telling) {
    std::map<std::pair<int, Colour>, std::map<std::uint32_t, std::set<std::uint64_t>>> rounds;
    for (const Encounter& game : games) {
        rounds[{game.round, telling.colours ? game.colour : Colour::unknown}][game.file].insert(
            game.result);
    }
    return std::ranges::any_of(rounds, [](const auto& round) {
        const auto& first = round.second.begin()->second;
        return std::ranges::any_of(round.second, [&](const auto& file) {
            return std::ranges::find_first_of(file.second, first) == file.second.end();
        });
    });
}

/// Whether there is a long match whose results are not, in every file, its first or last ones.
bool matches_disagree(std::span<const Encounter> games) {
    std::map<std::uint32_t, std::vector<std::uint64_t>> files;
    for (const Encounter& game : games) {
        files[game.file].push_back(game.result);
    }
    const auto& longest = std::ranges::max_element(files, {}, [](const auto& file) {
                              return file.second.size();
                          })->second;
    return longest.size() >= long_match && std::ranges::any_of(files, [&](const auto& file) {
               const auto& results = file.second;
               return !std::equal(results.begin(), results.end(), longest.begin()) &&
                      !std::equal(results.rbegin(), results.rend(), longest.rbegin());
           });
}

/// Like games count as often as any one file has them.
void find_across_files(std::span<const Encounter> games, TimeKnown time,
                       std::vector<Repeat>& repeats) {
    const Telling telling = telling_in(games, time);
    if (!telling.marks && ((telling.rounds && rounds_disagree(games, telling)) ||
                           ((!telling.rounds || games.front().round == games.back().round) &&
                            matches_disagree(games)))) {
        return;
    }
    struct Count {
        std::size_t kept = 0;
        std::uint32_t file = 0;
        std::size_t in_file = 0;
    };
    std::map<std::tuple<std::uint64_t, Colour, int, std::uint32_t>, Count> counts;
    std::set<std::tuple<std::uint32_t, std::uint32_t, std::uint64_t>> named;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const Encounter& game = games[index];
        if (game.mark.names_game() &&
            !named.emplace(game.file, game.mark.bits(), game.result).second) {
            continue;
        }
        Count& count =
            counts[{game.result, telling.colours ? game.colour : Colour::unknown,
                    telling.rounds ? game.round : 0, telling.marks ? game.mark.bits() : 0}];
        count.in_file = std::exchange(count.file, game.file) == game.file ? count.in_file + 1 : 1;
        if (repeats[index] == Repeat::no && count.in_file > count.kept) {
            ++count.kept;
        } else if (repeats[index] == Repeat::no) {
            repeats[index] = Repeat::by_likeness;
        }
    }
}

} // namespace

Mark mark_of(const GameRecord& game) {
    const std::string_view id = game.id;
    if (const auto lichess = lichess_game_in(id.empty() ? game.site : id); !lichess.empty()) {
        return {Mark::Kind::link, digest(0, lichess)};
    }
    if (id.empty()) {
        return game.moves == 0 ? Mark() : Mark(Mark::Kind::content, game.moves >> 1);
    }
    if (id.contains("://")) { // Chess.com has several addresses for a game
        return {Mark::Kind::link,
                digest(0, id.contains("chess.com/") ? id.substr(id.rfind('/')) : id)};
    }
    return Mark::of_id(id);
}

std::vector<Repeat> find_repeats(std::span<const Encounter> games, TimeKnown time) {
    std::vector<Repeat> repeats(games.size());
    std::set<std::tuple<std::uint32_t, std::uint32_t, std::uint64_t, int>> named;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const Encounter& game = games[index];
        const bool is_link = game.mark.kind() == Mark::Kind::link;
        if (game.mark.names_game() && !named
                                           .emplace(is_link ? 0 : game.file, game.mark.bits(),
                                                    game.result, is_link ? 0 : game.round)
                                           .second) {
            repeats[index] = Repeat::by_id;
        }
    }
    if (time != TimeKnown::no_day && games.front().file != games.back().file) {
        find_across_files(games, time, repeats);
    }
    return repeats;
}

bool is_one_pairing(std::span<const GameRecord* const> games, bool has_return_game) {
    const GameRecord& first = *games.front();
    const Mark mark = mark_of(first);
    return games.size() <= most_copies && std::ranges::all_of(games, [&](const GameRecord* game) {
               const Mark other = mark_of(*game);
               const bool marks_tell = has_return_game || (mark.kind() == Mark::Kind::link &&
                                                           other.kind() == mark.kind());
               return game->result == first.result && (!marks_tell || other.bits() == mark.bits());
           });
}

} // namespace kfactor::detail
