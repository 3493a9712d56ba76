#include "kfactor/formats/players.hpp"

#include "formats/cells.hpp"
#include "formats/lists/player_columns.hpp"
#include "formats/lists/saved_list.hpp"
#include "formats/page_tables.hpp"
#include "formats/readers.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/typed_lists.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

/// Equal for names with the same letters in any order and case, and quick to work out.
std::uint64_t name_checksum(std::string_view name) {
    std::uint64_t sum = 0;
    for (const char c : name) {
        const std::uint64_t mixed = static_cast<std::uint64_t>(lower(c)) * 0x9E3779B97F4A7C15;
        sum += is_letter(c) || is_digit(c) ? (mixed ^ mixed >> 29) * mixed : 0;
    }
    return sum;
}

/// A table of players, from its header down.
class PlayerTable {
public:
    PlayerTable(std::span<const Row> rows, const Scale& scale)
        : header_(cells_of(rows.front())), rows_(rows.subspan(1)), scale_(scale), columns_(header_),
          is_starting_list_(is_like_starting_list(rows)) {
        if (is_starting_list_) {
            columns_.complete_by_shape(numbered_rows(rows_), header_.size());
        }
        name_ =
            columns_.find(Topic::name) ? columns_.find(Topic::name) : columns_.find(Topic::team);
        rating_ = is_starting_list_ && !column_for(Topic::new_rating) ? columns_.event_rating()
                                                                      : surest_rating();
        if (!is_starting_list_) {
            rapid_ = column_of_speed("rapid");
            blitz_ = column_of_speed("blitz");
            const bool is_taken = !rating_ || rating_ == rapid_ || rating_ == blitz_;
            rating_ =
                is_taken && column_of_speed("standard") ? column_of_speed("standard") : rating_;
        }
    }

    /// chess-results.com numbers the rows, and has no heading over the titles.
    static bool is_like_starting_list(std::span<const Row> rows) {
        const Cells header = cells_of(rows.front());
        return header.size() > 3 && rows.size() > 1 && !header[0].empty() &&
               (header[1].empty() ||
                (header[2].empty() && player_heading_of(header[1]).topic != Topic::name)) &&
               !header[3].empty() && std::ranges::count(header, "") + 2 < std::ssize(header) &&
               cell_at(cells_of(rows[1]), 0) == "1";
    }

    /// How sure it is that the first row is the header of players; 0 if it is none.
    int certainty() const {
        const auto known = std::ranges::count_if(
            columns_.headings(), [](const Heading& one) { return one.topic != Topic::unknown; });
        if (!name_) {
            return 0;
        }
        const int alone = columns_.headings()[*name_].topic == Topic::name ? 2 : 1;
        return known > 1 ? surest : alone;
    }
    static constexpr int surest = 3;

    void read_into(Roster& roster) {
        std::optional<SavedColumns> saved;
        if (const ListForm form = form_of_list(header_); form == ListForm::saved) {
            saved.emplace(header_, rows_);
            roster.saved.emplace();
            // Play can take a rating anywhere.
            scale_ = scale_.widened();
            scale_.lowest_deviation = std::numeric_limits<double>::min();
        } else if (form == ListForm::published) {
            roster.notes.warn_maker(
                roster.name +
                " is a list made for readers. Its ratings are taken as starting ratings, so "
                "any of its games that are given again count twice. To carry a ladder on, "
                "save its list as CSV.");
        }
        for (const Row& row : rows_) {
            const Cells cells = cells_of(row);
            const bool is_footer = is_starting_list_ && !all_digits(cell_at(cells, 0)) &&
                                   cell_at(cells, *name_).empty();
            if (is_filler(cells) || is_footer || cells == header_) {
                continue;
            }
            auto listed = read_player(cells);
            if (listed && saved) {
                auto more = saved->read(cells, *listed, *roster.saved);
                listed = more ? std::move(listed) : std::unexpected(std::move(more.error()));
            }
            if (listed) {
                roster.players.push_back(std::move(*listed));
            } else {
                roster.findings.damaged(row.line, listed.error().message);
            }
        }
        columns_.doubt_rating(roster.notes);
        doubt_headings(roster);
        if (column_for(Topic::new_rating) && !saved) {
            roster.notes.tell_maker(fmt::format(
                "The ratings in {} are taken from its column new_rating.", roster.name));
        } else if (is_starting_list_ && columns_.event_rating_is(Topic::national_rating)) {
            roster.notes.warn(
                fmt::format("{} has only national ratings, and those are used.", roster.name));
        }
    }

private:
    std::optional<std::size_t> column_for(Topic topic) const {
        const auto column = columns_.find(topic);
        return column && (topic == Topic::rating || !columns_.headings()[*column].is_loose())
                   ? column
                   : std::nullopt;
    }

    /// Headed "Rapid", "Rapid rating" or "Elo rapid".
    std::optional<std::size_t> column_of_speed(std::string_view speed) const {
        for (std::size_t column = 0; column < header_.size(); ++column) {
            const std::string key = heading_key(header_[column]);
            if (key.contains(speed) &&
                one_of(replace_all(key, speed, ""), {"", "rating", "elo", "fide"})) {
                return column;
            }
        }
        return std::nullopt;
    }

    /// In a list that kfactor wrote, "rating" is the one before the games, so "new_rating" leads.
    std::optional<std::size_t> surest_rating() const {
        std::optional<std::size_t> best;
        for (const Topic topic : {Topic::new_rating, Topic::rating, Topic::international_rating,
                                  Topic::national_rating}) {
            const auto column = column_for(topic);
            if (column && (!best || columns_.headings()[*column].vagueness <
                                        columns_.headings()[*best].vagueness)) {
                best = column;
            }
        }
        return best;
    }

    /// Go's grade serves where a row has no rating.
    std::optional<std::size_t> rating_column(const Cells& cells) const {
        if (!scale_.grades || !cell_at(cells, rating_.value_or(cells.size())).empty()) {
            return rating_;
        }
        const auto grade = std::ranges::find(header_, "grade", heading_key);
        return grade != header_.end() ? static_cast<std::size_t>(grade - header_.begin())
                                      : columns_.find(Topic::grade);
    }

    Result<ListedPlayer> read_player(const Cells& cells) const {
        using enum Topic;
        if (auto excess = excess_cells(cells, header_.size())) {
            return fail(std::move(*excess), "");
        }
        const auto at = [&](std::optional<std::size_t> column) {
            return unguarded(cell_at(cells, column.value_or(cells.size())));
        };
        const auto under = [&](Topic topic) { return at(column_for(topic)); };
        const auto fill = [&](auto& target, Topic topic, auto read) -> Result<void> {
            if (!under(topic).empty()) {
                KFACTOR_TRY(target, read(under(topic)));
            }
            return {};
        };
        const auto on_scale = [&](std::string_view text) { return read_rating_on(scale_, text); };
        const auto deviation = [&](auto text) { return read_deviation_on(scale_, text); };
        // A starting list's own "ID" is a national one.
        const bool by_fide_id =
            is_starting_list_ ? column_for(fide_id).has_value() : !column_for(id);
        ListedPlayer listed{.id = player_id(under(by_fide_id ? fide_id : id)),
                            .name = tidy_name(at(name_)),
                            .states_rating = rating_column(cells).has_value(),
                            .profile = columns_.entrant(cells).profile};
        add_title(listed.profile, under(womens_title));
        if (listed.name.empty() && listed.id.empty()) {
            return fail("The player has no name.", "");
        }
        Player& player = listed.player;
        KFACTOR_TRY(player.rating, on_scale(at(rating_column(cells))));
        for (const auto& [column, list] :
             {std::pair{rapid_, &listed.rapid}, {blitz_, &listed.blitz}}) {
            if (column) {
                KFACTOR_TRY(list->emplace().rating, on_scale(at(column)));
            }
        }
        KFACTOR_CHECK(fill(player.k, k, read_k));
        KFACTOR_CHECK(fill(player.games, games, read_game_count));
        KFACTOR_CHECK(fill(player.birth_year, birth_year, read_birth_year));
        KFACTOR_CHECK(fill(player.peak, peak, on_scale));
        KFACTOR_CHECK(fill(player.floor, Topic::floor, on_scale));
        KFACTOR_CHECK(fill(player.rd, rd, deviation));
        KFACTOR_CHECK(fill(player.volatility, volatility, read_volatility));
        KFACTOR_CHECK(fill(player.index, Topic::index, read_index));
        KFACTOR_CHECK(fill(player.age, age, read_age));
        KFACTOR_CHECK(fill(player.fide_rating, fide_rating, read_rating));
        KFACTOR_CHECK(fill(player.cfc_rating, cfc_rating, read_rating));
        KFACTOR_CHECK(fill(player.past, past, read_past));
        if (!column_for(games) && lower(under(provisional)) == "true") { // as release 1.1 wrote it
            KFACTOR_CHECK(fill(player.games, Topic::played, read_game_count));
        }
        std::ranges::transform(split_at_bars(under(aliases)), std::back_inserter(listed.aliases),
                               tidy_name);
        std::erase(listed.aliases, "");
        return listed;
    }

    /// Without a column of ratings, one that looks like it may have a heading that is not known.
    void doubt_headings(Roster& roster) const {
        using enum Topic;
        if (roster.players.empty() ||
            std::ranges::any_of(roster.players, &ListedPlayer::states_rating)) {
            return;
        }
        std::vector<std::size_t> ratings(header_.size());
        for (const Row& row : rows_) {
            for (std::size_t column = 0; column < std::min(row.cells.size(), ratings.size());
                 ++column) {
                const auto number = parse_number(trim(row.cells[column]));
                ratings[column] += number >= 100 && number <= 4000 ? 1 : 0;
            }
        }
        for (const Topic topic : {name, id, fide_id, k, games, birth_year, peak, Topic::floor, rd,
                                  Topic::index, fide_rating, cfc_rating}) {
            if (const auto column = column_for(topic)) {
                ratings[*column] = 0;
            }
        }
        for (std::size_t column = 0; column < ratings.size(); ++column) {
            if (2 * ratings[column] > roster.players.size()) {
                roster.notes.warn_maker(fmt::format(
                    "{} has no column headed \"rating\", and its column {} is not read.",
                    roster.name, quote(heading_key(header_[column]))));
            }
        }
    }

    Cells header_;
    std::span<const Row> rows_;
    Scale scale_;
    PlayerColumns columns_;
    bool is_starting_list_ = false;
    std::optional<std::size_t> name_;
    std::optional<std::size_t> rating_;
    std::optional<std::size_t> rapid_;
    std::optional<std::size_t> blitz_;
};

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
    const bool is_page = sheets.size() == 1 && is_web_page(sheets[0]);
    const std::vector<Rows> tables = is_page ? tables_of_page(sheets[0]) : std::vector<Rows>();
    // A title such as "Players" could pass for a header too.
    std::optional<PlayerTable> best;
    for (const std::span<const Row> rows : is_page ? tables : sheets) {
        for (std::size_t index = 0; index < std::min(rows.size(), deepest_header) &&
                                    (!best || best->certainty() < PlayerTable::surest);
             ++index) {
            PlayerTable table(rows.subspan(index), scale);
            if (table.certainty() > (best ? best->certainty() : 0)) {
                best = std::move(table);
            }
        }
    }
    if (best) {
        best->read_into(roster);
        return roster;
    }
    return std::unexpected(Error{.place = roster.name,
                                 .message = "The table of players has no column headed \"name\".",
                                 .remedy = "Give it a header: name, and any of id, rating, k, "
                                           "games, birth_year, peak, floor and rd."});
}

} // namespace kfactor
