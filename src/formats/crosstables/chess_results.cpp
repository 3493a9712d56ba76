#include "formats/crosstables/chess_results.hpp"

#include "formats/values/dates.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace kfactor::detail::chess_results {
namespace {

bool lost_its_tabs(const Row& row, bool pasted) {
    return pasted && row.cells.size() == 1;
}

bool is_figure(std::string_view word) {
    return is_digit(word[0]) || word[0] == '-' || word[0] == '*' || word[0] == '+' ||
           word.starts_with("½");
}

bool is_colour_mark(std::string_view word) {
    return one_of(word, {"w", "s", "b", "-"});
}

bool is_federation(std::string_view word) {
    return word == "-" || (word.size() == 3 &&
                           std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'Z'; }));
}

/// A club's name may end in a number, so it is told from what follows by counting back.
std::size_t words_in_club(std::span<const std::string_view> rest,
                          std::span<const std::string> later_keys) {
    const auto is_of_club = [](std::string_view word) {
        return (!is_figure(word) && !is_colour_mark(word) && word != "PGN") ||
               (word.size() > 2 && all_digits(word)) ||
               (word.size() == 2 && word[0] == '0' && is_digit(word[1]));
    };
    const auto at_least = static_cast<std::size_t>(
        rest.rend() - std::find_if(rest.rbegin(), rest.rend(), is_of_club));
    const auto result = find_column(later_keys, "res erg");
    const std::size_t end = result
                                ? std::find_if(rest.begin() + static_cast<std::ptrdiff_t>(at_least),
                                               rest.end(), is_colour_mark) -
                                      rest.begin()
                                : rest.size();
    const std::size_t columns_between = result.value_or(later_keys.size());
    return result && end == rest.size() ? at_least
                                        : std::max(at_least, end - std::min(end, columns_between));
}

/// How many of the remaining words belong in the column with the first of the keys.
std::size_t words_in_column(std::span<const std::string_view> rest,
                            std::span<const std::string> keys) {
    const std::string& key = keys.front();
    if (rest.empty() || key.empty()) {
        return 0;
    }
    if (one_of(key, {"fed", "land"})) {
        return is_federation(rest[0]) ? 1 : 0;
    }
    if (one_of(key, {"t", "title"})) {
        return is_title(rest[0]) ? 1 : 0;
    }
    if (one_of(key, {"typ", "sex", "gr"})) {
        return is_figure(rest[0]) || is_federation(rest[0]) ? 0 : 1;
    }
    if (key.starts_with("club") || key.starts_with("verein") || key == "team") {
        return words_in_club(rest, keys.subspan(1));
    }
    return one_of(key, {"res", "erg"}) && is_colour_mark(rest[0]) && rest.size() > 1 ? 2 : 1;
}

/// The words of the text that are dates, with "10.11.2025" and "2026/08/01" in mind.
std::vector<Date> dates_in(std::string_view text) {
    std::vector<Date> dates;
    for (std::string_view word : words(text)) {
        word.remove_prefix(std::min(word.find_first_of("0123456789"), word.size()));
        const auto moment =
            word.size() == 10 && !all_digits(word) ? DateReadings(word).certain() : std::nullopt;
        if (moment && exists(moment->date)) {
            dates.push_back(moment->date);
        }
    }
    return dates;
}

/// The first date in the text, and the last if that is later.
std::pair<Date, Date> days_spanned(const std::string& text) {
    const std::vector<Date> dates = dates_in(text);
    if (dates.empty()) {
        return {};
    }
    return {dates.front(), std::max(dates.front(), dates.back())};
}

} // namespace

RatingColumn find_rating_column(std::span<const std::string> keys) {
    if (const auto column =
            find_column(keys, "rtgi eloi irtg ielo elofide fideelo ratingi eloint fide")) {
        return {.index = column, .international = true};
    }
    if (const auto column =
            find_column(keys, "rtg elo rating rtng rat pre prertg рейт рейтинг Рейт Рейтинг")) {
        return {column};
    }
    const auto column = find_column(keys, "rtgn elon nrtg nelo dwz");
    return {.index = column, .national = column.has_value()};
}

std::optional<std::size_t> find_name_column(std::span<const std::string> keys) {
    return find_column(
        keys,
        "name nombre nom nome nimi naam namn navn player playername spieler joueur speler jméno "
        "meno nazwisko név ime Имя");
}

Cells header_cells(const Row& row, bool pasted) {
    const bool spaced =
        lost_its_tabs(row, pasted) && row.cells[0].find_first_of(",;|") == std::string::npos;
    return spaced ? words_of(row) : cells_of(row);
}

std::vector<std::string> row_cells(const Row& row, bool pasted, const Cells& header) {
    const auto keys =
        lost_its_tabs(row, pasted) ? heading_keys(header) : std::vector<std::string>();
    const auto name_column = find_name_column(keys);
    if (!name_column) {
        const Cells cells = cells_of(row);
        return {cells.begin(), cells.end()};
    }
    const Cells all = words_of(row);
    std::span<const std::string_view> rest = all;
    std::vector<std::string> cells;
    std::string_view title;
    for (std::size_t column = 0; column < keys.size() && !rest.empty(); ++column) {
        std::size_t count = words_in_column(rest, std::span(keys).subspan(column));
        if (column < *name_column) {
            count = is_figure(rest[0]) ? count : 0;
        } else if (column == *name_column) {
            title = is_title(rest[0]) ? rest[0] : "";
            rest = rest.subspan(title.empty() ? 0 : 1);
            const bool federation_next =
                column + 1 < keys.size() && one_of(keys[column + 1], {"fed", "land"});
            count = std::ranges::find_if(rest, is_figure) - rest.begin();
            count -= federation_next && count > 1 && is_federation(rest[count - 1]) ? 1 : 0;
        }
        cells.push_back(fmt::to_string(fmt::join(rest.first(count), " ")));
        rest = rest.subspan(count);
    }
    if (!title.empty()) { // its empty heading has vanished, so it stays with the name
        cells[*name_column].insert(0, std::string(title) + '\t');
    }
    return cells;
}

Entrant read_entrant(std::span<const std::string> cells, std::span<const std::string> keys,
                     std::size_t name_column) {
    const auto under = [&](std::optional<std::size_t> column) {
        return column.value_or(cells.size()) < cells.size() ? std::string_view(cells[*column]) : "";
    };
    std::string_view name = under(name_column);
    std::string_view title = under(find_column(keys, "title titel tit titulo t"));
    if (const std::string_view first = name.substr(0, name.find('\t'));
        first != name && is_title(first)) {
        title = first;
        name.remove_prefix(first.size());
    }
    for (std::size_t column = 0; column < name_column && title.empty(); ++column) {
        title = keys[column].empty() && is_title(under(column)) ? under(column) : "";
    }
    return {.name = tidy_name(name),
            .id = player_id(under(find_column(keys, "fideid intlid"))),
            .profile =
                profile_from(title, under(find_column(keys, "fed land federation feder fede féd")),
                             under(find_column(keys, "sex"))),
            .team = tidy_name(under(find_column(keys, "team mannschaft equipo équipe squadra")))};
}

Origin read_origin(std::span<const Row> above) {
    Origin origin;
    Date last_update;
    std::string previous;
    for (const Row& row : above) {
        const std::string text = text_of(row);
        const std::string key = heading_key(text.substr(0, 24));
        const auto starts = [&](std::initializer_list<std::string_view> labels) {
            return std::ranges::any_of(
                labels, [&](std::string_view label) { return key.starts_with(label); });
        };
        const bool is_update =
            text.contains("Last Upload") || starts({"lastupdate", "dieseitewurde", "Últimaactual"});
        // The title stands above the event's details or, without them, above the time of upload.
        if (origin.title.empty() &&
            (is_update || starts({"organizer", "veranstalter", "organizador"}))) {
            origin.title = previous;
        }
        if (origin.title.empty() &&
            previous.starts_with("From the Tournament-Database")) { // an export's banner
            origin.title = text;
        }
        if (is_update) {
            last_update = days_spanned(text).first;
        } else if (starts({"date", "datum", "fecha"}) && !origin.start.known()) {
            std::tie(origin.start, origin.end) = days_spanned(text);
        } else if (starts({"timecontrol", "bedenkzeit", "controldetiempo", "ritmo"})) {
            origin.timing = read_time_control(text);
        } else if (starts({"federation", "föderation", "federación"}) && text.ends_with(')')) {
            origin.host = federation_in(text); // a player's has no name beside the code
        } else if (starts({"numberofrounds", "rundenanzahl", "númeroderondas"})) {
            const auto rounds = parse_digits(words(text).back());
            origin.rounds = rounds > 0 && rounds <= 100 ? rounds : std::nullopt;
        }
        previous = text.empty() ? previous : text;
    }
    if (!origin.start.known() && last_update.known()) {
        origin.start = last_update;
        origin.notes.add(
            "The page does not say when the event began, so the day of its last update stands in.");
    }
    origin.timing = origin.timing.known() ? origin.timing : Timing{speed_named_in(origin.title)};
    return origin;
}

} // namespace kfactor::detail::chess_results
