#include "pool/duplicate_search.hpp"

#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace kfactor::detail {
namespace {

/// How many ids, at the least, are remembered while games come in batches.
constexpr std::size_t ids_remembered = 10'000;

/// Remembers digests in a byte or two each. It forgets none, and mistakes a few in a hundred.
class DigestSieve {
public:
    explicit DigestSieve(std::size_t digests) : words_(std::bit_ceil(digests / 8 + 1)) {}

    bool may_hold(std::uint64_t key) const {
        return (~words_[key & (words_.size() - 1)] & bits_of(key)) == 0;
    }
    void add(std::uint64_t key) { words_[key & (words_.size() - 1)] |= bits_of(key); }

private:
    static std::uint64_t bits_of(std::uint64_t key) {
        constexpr std::uint64_t one = 1;
        return one << (key >> 58) | one << (key >> 52 & 63) | one << (key >> 46 & 63) |
               one << (key >> 40 & 63);
    }

    std::vector<std::uint64_t> words_;
};

/// Equal for the same players at the same time.
std::uint64_t meeting_in(const GameTable& games, const PoolGame& game) {
    std::uint64_t players =
        std::uint64_t{std::min(game.white, game.black)} << 32 | std::max(game.white, game.black);
    if (const auto seats = games.group_of(game); !seats.empty()) {
        players = 0;
        for (const PoolSeat& seat : seats) {
            players += digest(0, seat.player);
        }
    }
    return digest(game.dated != 0 ? game.time() : 0, players);
}

std::uint64_t result_in(const GameTable& games, const PoolGame& game) {
    const auto seats = games.group_of(game);
    std::uint64_t result = seats.empty() ? digest(game.white, game.white_halves) +
                                               digest(game.black, game.black_halves)
                                         : 0;
    for (const PoolSeat& seat : seats) {
        result += digest(seat.player, seat.place);
    }
    return result + games.times_of(game);
}

Colour colour_of_lower(const PoolGame& game) {
    if (game.sides_known == 0 || game.plain_sides != 0) {
        return Colour::unknown;
    }
    return game.white < game.black ? Colour::white : Colour::black;
}

TimeKnown time_known(const PoolGame& game) {
    if (game.dated == 0 || game.when().date.day == 0) {
        return TimeKnown::no_day;
    }
    return game.when().second == 0 ? TimeKnown::day : TimeKnown::clock;
}

} // namespace

bool DuplicateSearch::files_overlap() const {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> stretches;
    for (const File& file : files_) {
        if (file.earliest <= file.latest) {
            stretches.emplace_back(file.earliest, file.latest);
        }
    }
    std::ranges::sort(stretches);
    return std::ranges::adjacent_find(stretches, [](const auto& one, const auto& next) {
               return next.first <= one.second;
           }) != stretches.end();
}

std::uint32_t DuplicateSearch::file_of(const PoolGame& game) const {
    const auto files = std::span(files_).subspan(first_file_);
    const auto found = std::ranges::upper_bound(files, game.position, {}, &File::end);
    return static_cast<std::uint32_t>(first_file_ +
                                      static_cast<std::size_t>(found - files.begin()));
}

/// The meetings that may have an id twice, or stand in two files.
std::vector<std::uint64_t> DuplicateSearch::suspects_in(const GameTable& games,
                                                        bool across_files) const {
    std::vector<std::uint64_t> suspects;
    DigestSieve seen(games.size() * (across_files ? 2 : 1));
    auto first = games.begin();
    for (const File& file : files_) {
        const auto last =
            std::ranges::lower_bound(first, games.end(), file.end, {}, &PoolGame::position);
        std::for_each(first, last, [&](const PoolGame& game) {
            const std::uint64_t meeting = meeting_in(games, game);
            bool is_suspect = across_files && game.dated != 0 && seen.may_hold(meeting);
            if (const Mark mark = file.has_ids ? games.mark_of(game) : Mark(); mark.names_game()) {
                const std::uint64_t named = digest(meeting, mark.bits());
                is_suspect |= seen.may_hold(named);
                seen.add(named);
            }
            if (is_suspect && (suspects.empty() || suspects.back() != meeting)) {
                suspects.push_back(meeting);
            }
        });
        if (across_files && last != games.end()) {
            std::for_each(first, last,
                          [&](const PoolGame& game) { seen.add(meeting_in(games, game)); });
        }
        first = last;
    }
    return suspects;
}

std::vector<std::uint32_t> DuplicateSearch::repeats_in(const GameTable& games) {
    const bool across_files = files_overlap();
    if (!across_files && std::ranges::none_of(files_, &File::has_ids)) {
        return {};
    }
    const std::vector<std::uint64_t> suspects = suspects_in(games, across_files);
    if (suspects.empty()) {
        return {};
    }
    DigestSieve suspected(4 * suspects.size());
    std::ranges::for_each(suspects, [&](std::uint64_t meeting) { suspected.add(meeting); });
    std::vector<std::pair<std::uint64_t, const PoolGame*>> meetings;
    for (const PoolGame& game : games) {
        if (const std::uint64_t meeting = meeting_in(games, game); suspected.may_hold(meeting)) {
            meetings.emplace_back(meeting, &game);
        }
    }
    std::ranges::stable_sort(meetings, {}, [](const auto& meeting) { return meeting.first; });

    std::vector<std::uint32_t> positions;
    std::vector<Encounter> encounters;
    for (std::size_t start = 0, end = 0; start < meetings.size(); start = end) {
        while (end < meetings.size() && meetings[end].first == meetings[start].first) {
            ++end;
        }
        if (end - start == 1) {
            continue;
        }
        encounters.clear();
        for (const auto& [meeting, game] : std::span(meetings).subspan(start, end - start)) {
            const std::uint32_t file = file_of(*game);
            encounters.push_back({result_in(games, *game), file, games.mark_of(*game),
                                  static_cast<int>(games.round_of(*game).rank),
                                  colour_of_lower(*game), files_[file].own_ids});
        }
        const auto repeats = find_repeats(encounters, time_known(*meetings[start].second));
        for (std::size_t index = 0; index < repeats.size(); ++index) {
            if (repeats[index] != Repeat::no) {
                ++(repeats[index] == Repeat::by_id ? by_id_ : by_likeness_);
                positions.push_back(meetings[start + index].second->position);
            }
        }
    }
    std::ranges::sort(positions);
    return positions;
}

std::vector<std::uint32_t> DuplicateSearch::recent_repeats_in(const GameTable& games) {
    std::vector<std::uint32_t> positions;
    for (const PoolGame& game : games) {
        const Mark mark = games.mark_of(game);
        if (!mark.names_game()) {
            continue;
        }
        const bool is_local =
            mark.kind() == Mark::Kind::id && time_known(game) == TimeKnown::no_day;
        const std::uint64_t named = std::uint64_t{is_local ? file_of(game) : 0} << 32 | mark.bits();
        const std::uint64_t key = digest(meeting_in(games, game) + result_in(games, game), named);
        if (less_recent_.contains(key) || !recent_.insert(key).second) {
            positions.push_back(game.position);
        } else if (recent_.size() == ids_remembered) {
            std::swap(recent_, less_recent_);
            recent_.clear();
        }
    }
    by_id_ += positions.size();
    return positions;
}

void DuplicateSearch::remove_from(GameTable& games, Findings& findings) {
    const auto positions = in_batches_ ? recent_repeats_in(games) : repeats_in(games);
    first_file_ = files_.size() - 1;
    files_.back().end = 0;
    if (positions.empty()) {
        return;
    }
    findings.leave_out(duplicate, positions.size());
    auto next = positions.begin();
    games.keep_if([&](const PoolGame& game) {
        const bool is_repeat = next != positions.end() && *next == game.position;
        next += is_repeat ? 1 : 0;
        return !is_repeat;
    });
}

void DuplicateSearch::add_notes(Notes& notes) const {
    if (by_id_ > 0) {
        notes.add(fmt::format(same_id_note, count_of(by_id_, "game")));
    }
    if (by_likeness_ > 0) {
        notes.add(fmt::format("Games with the same players, time and result in several files count "
                              "once: {} left out. "
                              "If they are rematches, put them in one file.",
                              count_of(by_likeness_, "game")));
    }
    if (in_batches_ && files_overlap()) {
        notes.warn("The files overlap in time, and a game that is in two of them may count twice. "
                   "To have that checked, leave out " KFACTOR_OPTION("order") ".");
    }
}

} // namespace kfactor::detail
