#include "formats/crosstables/chess_results.hpp"

#include "formats/lists/player_columns.hpp"
#include "formats/values/date_column.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/mention.hpp"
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
    return word == "-" || looks_like_federation(word);
}

/// A club's name may end in a number, so it is told from what follows by counting back.
std::size_t words_in_club(std::span<const std::string_view> rest, std::span<const Heading> later) {
    const auto is_of_club = [](std::string_view word) {
        return (!is_figure(word) && !is_colour_mark(word) && word != "PGN") ||
               (word.size() > 2 && all_digits(word)) ||
               (word.size() == 2 && word[0] == '0' && is_digit(word[1]));
    };
    const auto at_least = static_cast<std::size_t>(
        rest.rend() - std::find_if(rest.rbegin(), rest.rend(), is_of_club));
    const auto result = column_of(later, {}, Topic::result);
    const std::size_t end = result
                                ? std::find_if(rest.begin() + static_cast<std::ptrdiff_t>(at_least),
                                               rest.end(), is_colour_mark) -
                                      rest.begin()
                                : rest.size();
    const std::size_t columns_between = result.value_or(later.size());
    return result && end == rest.size() ? at_least
                                        : std::max(at_least, end - std::min(end, columns_between));
}

/// How many of the remaining words belong in the column with the first of the headings.
std::size_t words_in_column(std::span<const std::string_view> rest,
                            std::span<const Heading> headings) {
    switch (headings.front().topic) {
    case Topic::federation:
        return is_federation(rest[0]) ? 1 : 0;
    case Topic::title:
        return is_title(rest[0]) ? 1 : 0;
    case Topic::sex:
    case Topic::category:
        return is_figure(rest[0]) || is_federation(rest[0]) ? 0 : 1;
    case Topic::club:
    case Topic::team:
        return words_in_club(rest, headings.subspan(1));
    case Topic::result:
        return is_colour_mark(rest[0]) && rest.size() > 1 ? 2 : 1;
    default:
        return 1;
    }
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

/// In any language, "05.05.2024 18:30:00," is followed by who uploaded the page.
bool tells_of_upload(std::string_view text) {
    return !dates_in(text).empty() && std::ranges::any_of(words(text), [](std::string_view word) {
        return word.size() == sizeof "18:30:00," - 1 && word.ends_with(',') &&
               parse_time_of_day(word.substr(0, word.size() - 1));
    });
}

bool is_label_of_date(std::string_view word) {
    const Heading label = heading_of(word);
    return (label.topic == Topic::date && !label.is_loose()) || heading_key(word) == "dates";
}

/// Sevilla ends one line with the first day and the next with the last, in its computer's order.
void read_first_and_last_day(std::span<const Row> above, std::optional<DateOrder> order,
                             Origin& origin) {
    std::vector<std::pair<const Row*, std::string_view>> days;
    DateColumn dates(order);
    for (const Row& row : above) {
        const Cells all = words_of(row);
        if (all.size() > 1 && !parse_number(all.back()) && year_in(all.back()) &&
            DateReadings(all.back()).valid()) {
            days.emplace_back(&row, all.back());
            dates.observe(DateReadings(all.back()), all.back(), row.line);
        }
    }
    if (days.size() != 2 || days[0].first + 1 != days[1].first) {
        return;
    }
    const auto first = dates.read(DateReadings(days[0].second));
    const auto last = dates.read(DateReadings(days[1].second));
    if (dates.ambiguous()) {
        origin.notes.warn(fmt::format("The event's dates, {} to {}, can be read in two ways, and "
                                      "are not used. Give " KFACTOR_OPTION("date-order") ".",
                                      quote(days[0].second), quote(days[1].second)));
    } else if (first && last && exists(first->date) && *first <= *last) {
        origin.start = first->date;
        origin.end = last->date;
    }
}

} // namespace

Cells header_cells(const Row& row, bool pasted) {
    const bool spaced =
        lost_its_tabs(row, pasted) && row.cells[0].find_first_of(",;|") == std::string::npos;
    return spaced ? words_of(row) : cells_of(row);
}

std::vector<std::string> row_cells(const Row& row, bool pasted, std::span<const Heading> headings) {
    const auto name_column =
        lost_its_tabs(row, pasted) ? column_of(headings, {}, Topic::name) : std::nullopt;
    if (!name_column) {
        const Cells cells = cells_of(row);
        return {cells.begin(), cells.end()};
    }
    const Cells all = words_of(row);
    std::span<const std::string_view> rest = all;
    std::vector<std::string> cells;
    std::string_view title;
    for (std::size_t column = 0; column < headings.size() && !rest.empty(); ++column) {
        std::size_t count = words_in_column(rest, headings.subspan(column));
        if (column < *name_column) {
            count = is_figure(rest[0]) ? count : 0;
        } else if (column == *name_column) {
            title = is_title(rest[0]) ? rest[0] : "";
            rest = rest.subspan(title.empty() ? 0 : 1);
            const bool federation_next =
                column + 1 < headings.size() && headings[column + 1].topic == Topic::federation;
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

Origin read_origin(std::span<const Row> above, std::optional<DateOrder> date_order) {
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
        const bool is_update = tells_of_upload(text) || text.contains("Last Upload") ||
                               starts({"lastupdate", "dieseitewurde", "Últimaactual"});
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
        } else if (!text.empty() && is_label_of_date(words(text)[0]) && !origin.start.known()) {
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
    if (!origin.start.known()) {
        read_first_and_last_day(above, date_order, origin);
    }
    if (!origin.start.known() && last_update.known()) {
        origin.start = last_update;
        origin.notes.add(
            "The page does not say when the event began, so it is dated by its last update, " +
            to_string(last_update) + ".");
    }
    origin.timing = origin.timing.known() ? origin.timing : Timing{speed_named_in(origin.title)};
    return origin;
}

} // namespace kfactor::detail::chess_results
