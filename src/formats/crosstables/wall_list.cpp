// The European Go Federation's wall list: lines of "; DT[...]", then a line a player, such as
// "3 Alder Mia 2D FR 99Aa 32 2+/w0 1-/b2 0=".

#include "formats/cells.hpp"
#include "formats/crosstables/wall_chart.hpp"
#include "formats/readers.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/grades.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <utility>

namespace kfactor::detail {
namespace wall_list {
namespace {

constexpr int most_stones = 9;
constexpr double points_per_grade = 100;

struct Meeting {
    ChartEntry entry;
    std::optional<int> stones;
};

/// "2+", "2-/b", "2=/w3"; "!" marks a game won by default, "?" one without a result, 0 a free
/// round.
std::optional<Meeting> parse_meeting(std::string_view word) {
    std::string text = lower(word);
    const bool by_default = text.contains('!');
    std::erase_if(text, [](char c) { return c == '!' || c == '/'; });
    const std::size_t sign = text.find_first_of("+-=?");
    const auto opponent = parse_digits(std::string_view(text).substr(0, sign));
    if (!opponent || sign == std::string::npos) {
        return std::nullopt;
    }
    Meeting meeting{{.opponent = *opponent}};
    OwnResult& result = meeting.entry.result;
    result.score = text[sign] == '=' ? Score::draw : Score::loss;
    result.score = text[sign] == '+' ? Score::win : result.score;
    result.status = by_default ? Status::forfeit : Status::played;
    result.status = text[sign] == '?' ? Status::pending : result.status;
    std::string_view rest = std::string_view(text).substr(sign + 1);
    if (rest.starts_with('w') || rest.starts_with('b')) {
        meeting.entry.colour = rest[0] == 'w' ? Colour::white : Colour::black;
        rest.remove_prefix(1);
    }
    // Without a colour before it, a last number makes a score such as 1-0.
    if (meeting.entry.colour != Colour::unknown || *opponent == 0) {
        meeting.stones = parse_digits(rest);
    }
    return rest.empty() || (meeting.stones && *meeting.stones <= most_stones)
               ? std::optional(meeting)
               : std::nullopt;
}

bool is_free_round(std::string_view word) {
    return one_of(word, {"-", "--", "?", "free"});
}

struct PlayerLine {
    std::size_t line = 0;
    std::optional<int> place;
    std::string name;
    double grade = 0;
    Cells after_grade;

    std::size_t meetings_at_end() const {
        return std::find_if(
                   after_grade.rbegin(), after_grade.rend(),
                   [](auto word) { return !parse_meeting(word) && !is_free_round(word); }) -
               after_grade.rbegin();
    }
};

/// Its words before a comment or the player's PIN.
Cells words_that_count(const Row& row) {
    Cells all = words_of(row);
    all.erase(std::ranges::find_if(all, [](auto word) { return word[0] == ';' || word[0] == '|'; }),
              all.end());
    return all;
}

std::optional<PlayerLine> parse_player(const Row& row) {
    const Cells all = words_that_count(row);
    const auto place =
        all.empty() ? std::nullopt : parse_digits(all[0].substr(0, all[0].find('.')));
    const auto name = all.begin() + (place ? 1 : 0);
    const auto grade = std::find_if(name, all.end(), [](std::string_view word) {
        return is_digit(word[0]) && is_letter(word.back()) && parse_grade(word);
    });
    if (grade == name || grade == all.end()) {
        return std::nullopt;
    }
    return PlayerLine{row.line, place,
                      replace_all(fmt::to_string(fmt::join(name, grade, " ")), "_", " "),
                      *parse_grade(*grade), Cells(grade + 1, all.end())};
}

bool recognises(const Document& document) {
    const auto rows = first_rows(document);
    const auto first =
        std::ranges::find_if(rows, [](const Row& row) { return !words_that_count(row).empty(); });
    const auto player = first == rows.end() ? std::nullopt : parse_player(*first);
    return player && player->meetings_at_end() > 0 &&
           std::ranges::any_of(player->after_grade,
                               [](auto word) { return parse_meeting(word).has_value(); });
}

/// The text in "; EV[Spring Go]".
std::string tag_in(const Document& document, std::string_view tag) {
    for (const Row& row : first_rows(document)) {
        const std::string text = text_of(row);
        const std::string_view rest =
            text.starts_with(';') ? trim(std::string_view(text).substr(1)) : "";
        if (rest.starts_with(tag) && rest.substr(tag.size()).starts_with('[')) {
            return std::string(trim(rest.substr(0, rest.rfind(']')).substr(tag.size() + 1)));
        }
    }
    return "";
}

class Reader {
public:
    explicit Reader(const Document& document) : document_(document) {
        std::map<std::size_t, std::size_t> lines_with;
        for (const Row& row : document.rows) {
            if (auto player = parse_player(row)) {
                ++lines_with[player->meetings_at_end()];
                players_.push_back(std::move(*player));
            } else if (!words_that_count(row).empty()) {
                event_.origin.findings.damaged(row.line, "The line has no name and grade.");
            }
        }
        // Tie-breaks can look like results, so the rounds are counted from the right.
        rounds_ = std::ranges::max_element(lines_with.rbegin(), lines_with.rend(), {},
                                           [](const auto& entry) { return entry.second; })
                      ->first;
    }

    Result<SharedGames> read(const ReadOptions& options) && {
        pair_up(chart(), Rounds::known, event_);
        GameList games;
        games.findings = std::move(event_.origin.findings);
        games.notes = std::move(event_.origin.notes);
        const std::string title = tag_in(document_, "EV");
        const std::string days = tag_in(document_, "DT");
        const Date day = parse_plain_date(trim(split(days, ',')[0])).value_or(Date());
        // "h2": the handicap is the difference of the grades, less two.
        const std::string rule = lower(tag_in(document_, "HA"));
        reduction_ = parse_digits(replace_all(rule, "h", "")).value_or(most_stones);
        for (const Pairing& pairing : event_.pairings) {
            GameRecord game = game_of(pairing, options.usable.scale.grades);
            game.event = title;
            game.when.date = day;
            games.add(game);
        }
        KFACTOR_CHECK(check_damage(games.findings, games.size()));
        return std::make_shared<const GameList>(std::move(games));
    }

private:
    std::vector<ChartLine> chart() {
        // Shared places are blank or repeat, and opponents then go by their lines.
        const bool by_place =
            std::ranges::all_of(players_, [](const auto& one) { return one.place.has_value(); }) &&
            std::ranges::adjacent_find(players_, {}, &PlayerLine::place) == players_.end();
        std::vector<ChartLine> lines;
        for (const PlayerLine& player : players_) {
            const int index = static_cast<int>(lines.size());
            // The entrant's place leads back to its line, whoever is left out.
            ChartLine& line = lines.emplace_back(player.line, by_place ? *player.place : index + 1,
                                                 Entrant{.name = player.name, .place = index});
            if (player.after_grade.size() < rounds_) {
                event_.origin.findings.doubt(player.line, "The line lacks some of its rounds.");
                continue;
            }
            int round = 0;
            for (const std::string_view word : std::span(player.after_grade).last(rounds_)) {
                ++round;
                if (auto meeting = parse_meeting(word)) {
                    meeting->entry.round = round;
                    line.entries.push_back(meeting->entry);
                    if (meeting->stones) {
                        stones_[{index, std::to_string(round)}] = *meeting->stones;
                    }
                } else if (!is_free_round(word) && word != "0") {
                    event_.origin.findings.doubt(player.line,
                                                 fmt::format("{} is not a game.", quote(word)));
                }
            }
        }
        return lines;
    }

    GameRecord game_of(const Pairing& pairing, bool with_grades) const {
        int white = event_.entrants[pairing.white].place;
        GameRecord game{.line = players_[white].line,
                        .white = players_[white].name,
                        .black = "bye",
                        .result = pairing.result,
                        .round = pairing.round};
        if (pairing.black == Pairing::nobody) {
            game.result.status = Status::bye;
            return game;
        }
        int black = event_.entrants[pairing.black].place;
        if (!pairing.colours_known && players_[white].grade < players_[black].grade) {
            std::swap(white, black); // the weaker takes Black
            std::swap(game.result.white, game.result.black);
        }
        game.white = players_[white].name;
        game.black = players_[black].name;
        game.terms.plain_sides = !pairing.colours_known;
        const auto gap = static_cast<int>(
            std::lround((players_[white].grade - players_[black].grade) / points_per_grade));
        game.terms.handicap =
            reduction_ >= most_stones ? 0 : std::clamp(gap - reduction_, 0, most_stones);
        for (const int side : {white, black}) {
            if (const auto stated = stones_.find({side, pairing.round}); stated != stones_.end()) {
                game.terms.handicap = stated->second;
            }
        }
        if (with_grades) {
            game.white_rating = players_[white].grade;
            game.black_rating = players_[black].grade;
        }
        return game;
    }

    const Document& document_;
    std::vector<PlayerLine> players_;
    std::size_t rounds_ = 0;
    int reduction_ = most_stones;
    std::map<std::pair<int, std::string>, int> stones_; ///< By a player's index and the round.
    Tournament event_;
};

} // namespace
} // namespace wall_list

Format wall_list_format() {
    return {.name = "an EGF wall list",
            .pasteable = true,
            .recognises = wall_list::recognises,
            .read_games = [](const Document& document, const ReadOptions& options) {
                return wall_list::Reader(document).read(options);
            }};
}

} // namespace kfactor::detail
