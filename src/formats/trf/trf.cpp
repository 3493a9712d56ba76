// FIDE's Tournament Report File: TRF16, TRF25/26 and TRFx. Columns count from 1, as in the
// standard.

#include "formats/cells.hpp"
#include "formats/crosstables/wall_chart.hpp"
#include "formats/readers.hpp"
#include "formats/values/date_column.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace trf {
namespace {

constexpr std::size_t first_round = 92;

/// A player's line whose name field takes `name_bytes` bytes.
class Columns {
public:
    Columns(std::string_view text, std::size_t name_bytes) : text_(text), shift_(name_bytes - 33) {}

    std::string_view operator()(std::size_t first, std::size_t last) const {
        const std::size_t begin = std::min(first - 1 + (first > 47 ? shift_ : 0), text_.size());
        return trim(
            text_.substr(begin, last + (last >= 47 ? shift_ : 0) - std::min(begin, last + shift_)));
    }
    bool reaches(std::size_t column) const { return column + shift_ <= text_.size(); }

private:
    std::string_view text_;
    std::size_t shift_;
};

Result<std::optional<ChartEntry>> read_round(const Columns& columns, int round) {
    const std::size_t at = first_round + 10 * static_cast<std::size_t>(round - 1);
    const std::string_view number = columns(at, at + 3);
    const std::string colour = lower(columns(at + 5, at + 5));
    const std::string code = lower(columns(at + 7, at + 7));
    const auto opponent = number.empty() ? 0 : parse_digits(number);
    const auto result = parse_trf_result(code);
    const bool spaced = columns(at + 4, at + 4).empty() && columns(at + 6, at + 6).empty() &&
                        columns(at + 8, at + 9).empty();
    if (!opponent || (!result && !is_ascii(code[0])) || !spaced ||
        !one_of(colour, {"", "-", "w", "b"})) {
        return fail(
            fmt::format("Round {} reads {}, not opponent, colour and result in their columns.",
                        round, quote(columns(at, at + 9))),
            "");
    }
    if (*opponent == 0 && code.empty()) {
        return std::nullopt;
    }
    return ChartEntry{round, *opponent, read_colour(colour).value_or(Colour::unknown),
                      result.value_or(OwnResult()), result ? '\0' : columns(at + 7, at + 7)[0]};
}

Result<ChartLine> read_player(const Columns& columns) {
    ChartLine line;
    line.number = parse_digits(columns(5, 8)).value_or(0);
    if (line.number == 0) {
        return fail(fmt::format("{} is not a starting number.", quote(columns(5, 8))), "");
    }
    Entrant& entrant = line.entrant;
    entrant.name = tidy_name(columns(15, 47));
    entrant.id = player_id(columns(58, 68));
    entrant.profile = profile_from(columns(11, 13), columns(54, 56), columns(10, 10));
    KFACTOR_TRY(entrant.player.rating, read_rating(columns(49, 52)));
    if (all_digits(columns(48, 48)) || all_digits(columns(53, 53))) {
        return fail(
            fmt::format("The rating {} is not in columns 49 to 52.", quote(columns(48, 53))), "");
    }
    entrant.player.birth_year = year_in(columns(70, 79));
    entrant.points = parse_number(columns(81, 84));
    entrant.place = parse_digits(columns(86, 89)).value_or(0);
    for (int round = 1; columns.reaches(first_round + 10 * static_cast<std::size_t>(round - 1));
         ++round) {
        KFACTOR_TRY(const auto entry, read_round(columns, round));
        if (entry) {
            line.entries.push_back(*entry);
        }
    }
    return line;
}

/// The bytes that `width` characters take after the first `start` bytes.
std::size_t bytes_of(std::string_view text, std::size_t start, int width) {
    const std::string_view field = text.substr(std::min(start, text.size()));
    std::size_t bytes = 0;
    for (int count = 0; count < width; ++count) {
        bytes += bytes < field.size() ? first_character(field.substr(bytes)).length : 1;
    }
    return bytes;
}

/// Some programs pad a name to 33 characters, and others to 33 bytes.
Result<ChartLine> read_player_line(std::string_view text) {
    const std::size_t bytes = bytes_of(text, 14, 33);
    auto by_characters = read_player({text, bytes});
    if (by_characters || bytes == 33) {
        return by_characters;
    }
    auto by_bytes = read_player({text, 33});
    return by_bytes ? by_bytes : by_characters;
}

/// Line 013 has a team's name and its players' numbers. Line 310 has its number first, and five
/// more fields between the two.
void read_team(std::string_view text, std::map<int, std::string>& teams) {
    const bool is_new = text.starts_with("310");
    const std::size_t start = std::min<std::size_t>(is_new ? 8 : 4, text.size());
    // Numbers end in fixed columns, so a name that is padded to bytes shows by them.
    const std::size_t by_characters = bytes_of(text, start, 32);
    const std::size_t fields = is_new ? 33 : 0;
    const bool in_bytes = (text.substr(0, text.find_last_not_of(' ') + 1).size() - start - fields -
                           by_characters + 1) %
                              5 !=
                          0;
    const std::size_t name = in_bytes ? 32 : by_characters;
    for (const std::string_view word :
         words(text.substr(std::min(start + name + fields, text.size())))) {
        teams[parse_digits(word).value_or(0)] = tidy_name(text.substr(start, name));
    }
}

struct Header {
    std::string_view text;
    std::size_t line = 0;
};
using Headers = std::map<std::string_view, Header>;

Result<Date> read_start(Headers& headers, const ReadOptions& options, Notes& notes) {
    const Header start = headers["042"];
    const DateReadings first(start.text);
    const auto round_dates = words(headers["132"].text);
    const auto round_one =
        DateReadings(round_dates.empty() ? "" : round_dates[0]).under(DateOrder::ymd);
    if (start.text.empty() || !first.valid()) {
        return round_one.value_or(Moment()).date;
    }
    DateColumn dates(options.date_order);
    dates.observe(first, start.text, start.line);
    dates.observe(DateReadings(headers["052"].text), headers["052"].text, headers["052"].line);
    if (!dates.ambiguous()) {
        if (const auto moment = dates.read(first)) {
            return moment->date;
        }
        return fail_at(start.line, dates.complaint(start.text), "");
    }
    if (round_one && std::ranges::any_of(all_date_orders, [&](DateOrder order) {
            return first.under(order) == round_one;
        })) {
        return round_one->date;
    }
    const DateReadings last(headers["052"].text);
    std::vector<DateOrder> plausible = dates.orders();
    std::erase_if(plausible, [&](DateOrder order) {
        const double days = last.under(order) && last.under(order)->date.known()
                                ? days_between(*first.under(order), *last.under(order))
                                : 0;
        return days < 0 || days > 400;
    });
    if (plausible.size() == 1) {
        return first.under(plausible.front())->date;
    }
    if (!plausible.empty() && plausible.front() == DateOrder::ymd) {
        notes.warn(fmt::format("The date {} is read with the year first, as the standard has it. "
                               "If it is not, give " KFACTOR_OPTION("date-order") ".",
                               quote(start.text)));
        return first.under(DateOrder::ymd)->date;
    }
    return dates.doubt();
}

Timing read_timing(Headers& headers) {
    if (const auto encoded = parse_periods(headers["222"].text)) {
        return *encoded;
    }
    // Free text, where "120+30" is in minutes and "1:30" in hours.
    const std::string_view prose = headers["122"].text;
    Timing timing = read_time_control(prose);
    if (timing.base < 180) {
        timing.base *= 60;
    }
    if (prose.contains(':') && !prose.contains('/')) {
        timing = {timing.named};
    }
    if (timing.known()) {
        return timing;
    }
    const auto by_title = speed_named_in(headers["012"].text);
    return {by_title ? by_title : speed_named_in(headers["092"].text)};
}

bool is_player_line(const Row& row) {
    return row.cells[0].starts_with("001 ") || row.cells[0].starts_with("001\u00A0");
}

bool recognises(const Document& document) {
    return document.pasted && std::ranges::any_of(document.rows, [](const Row& row) {
               return is_player_line(row) &&
                      all_digits(trim(std::string_view(row.cells[0]).substr(4, 4)));
           });
}

Result<Tournament> read(const Document& document, const ReadOptions& options) {
    Tournament tournament;
    Origin& origin = tournament.origin;
    Headers headers;
    std::vector<ChartLine> lines;
    std::map<int, std::string> teams;
    for (const Row& row : document.rows) {
        const std::string_view text = row.cells[0];
        if (!trim(text).starts_with("001")) {
            if (text.starts_with("012") && !lines.empty()) {
                return fail_at(row.line, "A second event begins here.",
                               "Save each report as a file of its own.");
            }
            if (text.starts_with("013 ") || text.starts_with("310 ")) {
                read_team(text, teams);
            }
            headers.try_emplace(text.substr(0, 3),
                                trim(text.substr(std::min<std::size_t>(3, text.size()))), row.line);
            continue;
        }
        const bool tabbed =
            std::ranges::any_of(std::span(row.cells).subspan(1),
                                [](const std::string& cell) { return !trim(cell).empty(); });
        auto line = tabbed || !is_player_line(row)
                        ? fail("A tab or an indent has shifted the columns.", "")
                        : read_player_line(replace_all(text, "\u00A0", " "));
        if (line) {
            line->line = row.line;
            lines.push_back(std::move(*line));
        } else {
            origin.findings.damaged(row.line, line.error().message);
        }
    }
    for (ChartLine& line : lines) {
        line.entrant.team = teams[line.number];
    }
    origin.title = headers["012"].text;
    origin.host = federation_in(headers["032"].text);
    origin.host = origin.host.empty() ? federation_in(headers["022"].text) : origin.host;
    KFACTOR_TRY(origin.start, read_start(headers, options, origin.notes));
    origin.timing = read_timing(headers);
    for (const std::string_view code : {"142", "XXR"}) {
        if (const auto rounds = parse_digits(headers[code].text); rounds > 0 && rounds <= 100) {
            origin.rounds = rounds;
        }
    }
    if (const auto method = words(headers["172"].text);
        !method.empty() && method.back() != "FIDE") {
        origin.notes.warn(fmt::format("The field was ranked by {}, which includes national "
                                      "ratings. Only the FIDE ratings are used.",
                                      quote(method.back())));
    }
    pair_up(std::move(lines), Rounds::known, tournament);
    return tournament;
}

} // namespace
} // namespace trf

Format trf_format() {
    return {.name = "a FIDE tournament report (TRF)",
            .pasteable = true,
            .recognises = trf::recognises,
            .read_tournament = trf::read};
}

} // namespace kfactor::detail
