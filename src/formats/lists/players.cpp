#include "kfactor/formats/players.hpp"

#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

constexpr std::string_view name_headings = "name player playername fullname spieler nombre team";

/// Equal for names with the same letters in any order and case, and quick to work out.
std::uint64_t name_checksum(std::string_view name) {
    std::uint64_t sum = 0;
    for (const char c : name) {
        const std::uint64_t mixed = static_cast<std::uint64_t>(lower(c)) * 0x9E3779B97F4A7C15;
        sum += is_letter(c) || is_digit(c) ? (mixed ^ mixed >> 29) * mixed : 0;
    }
    return sum;
}

/// Marks in `taken` the columns that it reads.
Result<ListedPlayer> read_listed_player(const Cells& cells, std::span<const std::string> keys,
                                        const Scale& scale, std::vector<bool>& taken) {
    if (auto excess = excess_cells(cells, keys.size())) {
        return fail(std::move(*excess), "");
    }
    const auto under = [&](std::string_view spellings) {
        const auto column = find_column(keys, spellings);
        if (column) {
            taken[*column] = true;
        }
        return unguarded(cell_at(cells, column.value_or(cells.size())));
    };
    const auto fill = [&](auto& target, std::string_view spellings, auto read) -> Result<void> {
        if (!under(spellings).empty()) {
            KFACTOR_TRY(target, read(under(spellings)));
        }
        return {};
    };
    // In a list that kfactor wrote, "rating" is the one before the games.
    std::string rating_headings =
        "newrating rating elo rtg dwz gor mu startrating startingrating initialrating start";
    if (scale.grades && under(rating_headings).empty()) {
        rating_headings = "grade rank";
    }
    const auto on_scale = [&](std::string_view text) { return read_rating_on(scale, text); };
    const auto deviation = [&](std::string_view text) { return read_deviation_on(scale, text); };
    ListedPlayer listed{.id = player_id(under("id fideid idnumber playerid")),
                        .name = tidy_name(under(name_headings)),
                        .states_rating = find_column(keys, rating_headings).has_value(),
                        .profile = profile_from(under("title tit"), under("federation fed country"),
                                                under("sex gender"))};
    add_title(listed.profile, under("womenstitle wtit"));
    if (listed.name.empty() && listed.id.empty()) {
        return fail("The player has no name.", "");
    }
    Player& player = listed.player;
    KFACTOR_CHECK(fill(player.rating, rating_headings, on_scale));
    KFACTOR_CHECK(fill(player.k, "k kfactor", read_k));
    KFACTOR_CHECK(fill(player.games, "games gamesplayed ratedgames partien", read_game_count));
    KFACTOR_CHECK(
        fill(player.birth_year,
             "birthyear yearofbirth born birth birthdate dateofbirth dob bday geburtsjahr",
             read_birth_year));
    KFACTOR_CHECK(fill(player.peak, "peak peakrating highest", on_scale));
    KFACTOR_CHECK(fill(player.floor, "floor", on_scale));
    KFACTOR_CHECK(fill(player.rd, "newrd rd deviation sigma", deviation));
    KFACTOR_CHECK(fill(player.volatility, "newvolatility volatility", read_volatility));
    KFACTOR_CHECK(fill(player.index, "index dwzindex", read_index));
    KFACTOR_CHECK(fill(player.age, "age", read_age));
    KFACTOR_CHECK(fill(player.fide_rating, "fiderating", read_rating));
    KFACTOR_CHECK(fill(player.cfc_rating, "cfcrating", read_rating));
    KFACTOR_CHECK(fill(player.past, "past", read_past));
    if (!player.games && lower(under("provisional")) == "true") {
        KFACTOR_CHECK(fill(player.games, "played", read_game_count));
    }
    for (const std::string_view alias : split(under("aliases alias"), '|')) {
        if (!trim(alias).empty()) {
            listed.aliases.push_back(tidy_name(alias));
        }
    }
    return listed;
}

/// Without a column of ratings, one that looks like it may have a heading that is not known.
void doubt_headings(const Rows& sheet, std::span<const std::string> keys,
                    const std::vector<bool>& taken, Roster& roster) {
    if (roster.players.empty() ||
        std::ranges::any_of(roster.players, &ListedPlayer::states_rating)) {
        return;
    }
    for (std::size_t column = 0; column < keys.size(); ++column) {
        const auto ratings = std::ranges::count_if(sheet, [&](const Row& row) {
            const auto number = parse_number(cell_at(cells_of(row), column));
            return number >= 100 && number <= 4000;
        });
        if (2 * ratings > std::ssize(roster.players) && !taken[column]) {
            roster.notes.warn(
                fmt::format("{} has no column headed \"rating\", and its column {} is not read.",
                            roster.name, quote(keys[column])));
        }
    }
}

} // namespace

PlayerFilter::PlayerFilter(std::span<const Entrant> entrants) : everybody_(false) {
    for (const Entrant& entrant : entrants) {
        ids_.insert(player_id(entrant.id));
        ids_.insert(player_id(entrant.name)); // a game log may call its players by their ids
        names_.insert(name_checksum(with_plain_width(entrant.name)));
    }
    ids_.erase("");
}

bool PlayerFilter::wants(std::string_view id, std::string_view name) const {
    return everybody_ || ids_.contains(player_id(id)) || names_.contains(name_checksum(name));
}

Result<Roster> read_players_table(std::string name, const std::vector<Rows>& sheets,
                                  const Scale& scale) {
    Roster roster{std::move(name)};
    for (const Rows& sheet : sheets) {
        std::vector<std::string> keys;
        std::vector<bool> taken;
        bool has_header = false;
        for (const Row& row : sheet) {
            const Cells cells = cells_of(row);
            if (is_filler(cells)) {
                continue;
            }
            if (!has_header) {
                keys = heading_keys(cells);
                taken.assign(keys.size(), false);
                has_header = find_column(keys, name_headings).has_value();
            } else if (auto listed = read_listed_player(cells, keys, scale, taken)) {
                roster.players.push_back(std::move(*listed));
            } else {
                roster.findings.damaged(row.line, listed.error().message);
            }
        }
        if (has_header) {
            doubt_headings(sheet, keys, taken, roster);
        }
        if (has_header && find_column(keys, "newrating")) {
            roster.notes.add(fmt::format("The ratings in {} are taken from its column new_rating.",
                                         roster.name));
        }
        if (has_header) {
            return roster;
        }
    }
    return std::unexpected(Error{.place = roster.name,
                                 .message = "The table of players has no column headed \"name\".",
                                 .remedy = "Give it a header: name, and any of id, rating, k, "
                                           "games, birth_year, peak, floor and rd."});
}

} // namespace kfactor
