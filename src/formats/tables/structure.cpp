#include "formats/tables/structure.hpp"

#include "formats/tables/arrange.hpp"
#include "formats/tables/inference.hpp"
#include "formats/values/match_scores.hpp"
#include "formats/values/values.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

/// Two columns draw on the same names if they share a fifth of the smaller's.
constexpr std::size_t names_per_shared = 5;

/// Where chess ratings lie, and scores seldom do.
constexpr double lowest_rating = 300;
constexpr double highest_rating = 4000;

constexpr Who seat(std::size_t index) {
    return {Party::numbered, static_cast<int>(index) + 1};
}

/// Whom the other of two columns must be about.
Who counterpart(Who who) {
    switch (who.party) {
    case Party::nobody:
        return {Party::opponent};
    case Party::opponent:
        return {Party::nobody};
    case Party::numbered:
        return {Party::numbered, who.number == 1 ? 2 : 1};
    default: // the rest come in twos
        const auto index = std::to_underlying(who.party);
        return {static_cast<Party>(index % 2 == 1 ? index + 1 : index - 1)};
    }
}

/// Finds the columns of the players, and then has the outcome looked for.
class SideInference : Inference {
public:
    SideInference(const Survey& survey, Meanings& meanings, const ReadOptions& options)
        : Inference(survey, meanings), options_(options) {}

    std::string run() && {
        if (const Reading headed = arrange(survey_, meanings_, options_); headed.sides.empty()) {
            find_sides();
        } else if (!headed.strays.empty() && survey_.filled(headed.strays.front()) > 0) {
            ColumnList players{headed.sides[0][Topic::name], headed.sides[1][Topic::name]};
            players.insert(players.end(), headed.strays.begin(), headed.strays.end());
            find_many(players);
        }
        Reading reading = arrange(survey_, meanings_, options_);
        if (reading.sides.size() != 2 || reading.shape == Reading::Shape::several) {
            return std::move(doubt_);
        }
        const auto pairs = share_out_pairs(reading);
        reading = arrange(survey_, meanings_, options_);
        if (reading.shape == Reading::Shape::none) {
            find_outcome(reading, pairs);
            reading = arrange(survey_, meanings_, options_);
        }
        // 2-1 follows the order of the names. But 1-0 is White's win, and Black may stand first.
        if (sides_by_position_ && !reading.outcomes.empty() &&
            reading.outcomes[0].kind <= Outcome::Kind::result &&
            reading.naming() != Party::winner &&
            survey_.share(reading.outcomes[0].column, is_match_score).fitting == 0) {
            doubt_ =
                doubt_.empty() ? "No heading says which side the results are written for." : doubt_;
        }
        return std::move(doubt_);
    }

private:
    /// The largest set of the columns that draw on the same names.
    ColumnList sharing_names(const ColumnList& columns) const {
        std::vector<std::set<std::u32string>> names;
        for (const std::size_t column : columns) {
            std::set<std::u32string>& keys = names.emplace_back();
            for (const auto& value : survey_.values(column)) {
                keys.insert(name_key(value.first));
            }
        }
        ColumnList best;
        for (std::size_t start = 0; start < columns.size(); ++start) {
            ColumnList group{columns[start]};
            std::set<std::u32string> pool = names[start];
            for (std::size_t next = start + 1; next < columns.size(); ++next) {
                const auto shared = static_cast<std::size_t>(std::ranges::count_if(
                    names[next], [&](const std::u32string& name) { return pool.contains(name); }));
                if (shared > 0 &&
                    names_per_shared * shared >= std::min(pool.size(), names[next].size())) {
                    group.push_back(columns[next]);
                    pool.insert(names[next].begin(), names[next].end());
                }
            }
            best = group.size() > best.size() ? group : best;
        }
        return best;
    }

    /// Takes out those that only repeat another's name in their row, as a winner does.
    void drop_echoes(ColumnList& columns) const {
        constexpr int most_echoes = 4; // the winner, the loser, who won the toss, who began
        for (int dropped = 0; dropped < most_echoes && columns.size() > 1; ++dropped) {
            // Of equals the last, since a winner is written after the players.
            std::tuple<std::size_t, bool, std::size_t> echo;
            for (const std::size_t column : columns) {
                echo = std::max(echo, {repeats(column, columns) * 100 / survey_.filled(column),
                                       meanings_[column].who.party == Party::winner, column});
            }
            if (std::get<0>(echo) <= 50) {
                return;
            }
            std::erase(columns, std::get<2>(echo));
        }
    }

    void name_two_sides(std::size_t first, std::size_t second, std::string_view doubt) {
        const auto is_named = [&](std::size_t column) {
            return meanings_[column].topic == Topic::name &&
                   (meanings_[column].who != Who() || meanings_.is_open(first + second - column));
        };
        if (const Who who = meanings_[first].who;
            who != Who() && counterpart(who) == meanings_[second].who) {
            for (const std::size_t column : {first, second}) { // "Winner/tie"
                mean(column, {meanings_[column].who, Topic::name},
                     "The headings of the two sides say more than their names.");
            }
        } else if (is_named(first) != is_named(second)) {
            const std::size_t named = is_named(first) ? first : second;
            mean(first + second - named, {counterpart(meanings_[named].who), Topic::name}, doubt);
        } else {
            const bool are_numbered =
                !survey_.header().empty() && stem_of(first) == stem_of(second);
            if (are_numbered && key_of(second) < key_of(first)) {
                std::swap(first, second);
            }
            sides_by_position_ = !are_numbered;
            mean(first, {seat(0), Topic::name}, doubt);
            mean(second, {seat(1), Topic::name}, doubt);
        }
    }

    /// With red_score and yellow_score, red_1 and red_2 are partners.
    bool find_teams(const ColumnList& players) {
        const auto is_player = [&](std::size_t column) {
            return std::ranges::find(players, column) != players.end();
        };
        for (const std::size_t rival : std::span(players).subspan(1)) {
            const auto pairs = pairs_like(survey_, players[0], rival);
            const auto partners = static_cast<std::size_t>(
                std::ranges::count_if(pairs, is_player, &ColumnPair::first));
            if (2 * (partners + 1) != players.size() || partners == pairs.size()) {
                continue;
            }
            mean(players[0], {seat(0), Topic::name});
            mean(rival, {seat(1), Topic::name});
            for (const ColumnPair& pair : pairs) {
                if (is_player(pair.first)) {
                    mean(pair.first, {seat(0), Topic::name, true});
                    mean(pair.second, {seat(1), Topic::name, true});
                }
            }
            return true;
        }
        return false;
    }

    /// A referee may be one of the players, but never wins.
    void find_winner_among(ColumnList players, std::size_t winner, bool is_sure) {
        constexpr std::size_t rows_for_a_win = 10;
        const auto never_wins = [&](std::size_t column) { return repeats(winner, {column}) == 0; };
        const auto losers = static_cast<std::size_t>(std::ranges::count_if(players, never_wins));
        const std::string_view doubt =
            is_sure && losers == 0 ? "" : "The headings do not say who played and who won.";
        if (survey_.rows().size() >= rows_for_a_win && players.size() - losers > 1) {
            std::erase_if(players, never_wins);
        }
        for (std::size_t index = 0; index < players.size(); ++index) {
            mean(players[index], {seat(index), Topic::name}, doubt);
        }
        if (meanings_.is_open(winner)) {
            mean(winner, {{Party::winner}, Topic::name}, doubt);
        }
    }

    void find_many(const ColumnList& players) {
        constexpr std::string_view doubt = "The headings do not say how the players' games ended.";
        const ColumnList numbers = open_columns(ValueKind::numbers);
        const auto echoes = echoes_of(players);
        if (const auto winner = meanings_.find({Party::winner}, Topic::name);
            winner || !echoes.empty()) {
            find_winner_among(players, winner ? *winner : echoes.back(),
                              winner || echoes.size() == 1);
            return;
        }
        const bool has_scores = numbers.size() >= players.size();
        if (!has_scores && players.size() % 2 == 0 &&
            (numbers.size() >= 2 || !open_columns(ValueKind::results).empty() ||
             meanings_.find({}, Topic::result))) {
            guess_partners(players, meanings_);
            doubt_ = "The headings do not say who played with whom.";
            return;
        }
        for (std::size_t index = 0; index < players.size(); ++index) {
            mean(players[index], {seat(index), has_scores ? Topic::name : Topic::finisher}, doubt);
            if (has_scores) {
                mean(numbers[numbers.size() - players.size() + index], {seat(index), Topic::score},
                     doubt);
            }
        }
    }

    /// "MiaScore" and "TomScore", or only the names.
    bool find_scores_by_player(bool has_names) {
        // Every one, and those still empty too: a club may have hundreds.
        ColumnList numbers;
        for (std::size_t column = 0; column < survey_.header().size(); ++column) {
            if (meanings_.is_open(column) && !survey_.header()[column].empty() &&
                (survey_.holds(column, ValueKind::numbers) || survey_.filled(column) == 0)) {
                numbers.push_back(column);
            }
        }
        const auto owner_of = [&](std::size_t column) {
            return beside_score_word(cell_at(survey_.header(), column)).value_or("");
        };
        ColumnList owned;
        std::ranges::copy_if(numbers, std::back_inserter(owned),
                             [&](std::size_t column) { return owner_of(column).size() > 1; });
        const bool says_score = owned.size() > 1;
        if (open_columns(ValueKind::numbers).size() < 2) {
            return false;
        }
        const auto is_name = [&](std::size_t column) {
            return cell_at(survey_.header(), column).size() > 1;
        };
        if (!says_score &&
            (has_names || numbers.size() < 2 || !std::ranges::all_of(numbers, is_name))) {
            return false;
        }
        for (const std::size_t column : says_score ? owned : numbers) {
            const std::string_view owner =
                says_score ? owner_of(column) : cell_at(survey_.header(), column);
            if (!owner.empty()) {
                // Two could as well be "our score" and "their score".
                mean(column, {.topic = Topic::score, .owner = tidy_name(owner)},
                     owned.size() > 2 && !meanings_.find({}, Topic::name) &&
                             !meanings_.find({}, Topic::team)
                         ? ""
                         : "No column holds the players' names.");
            }
        }
        return true;
    }

    bool guess_own_log() {
        const ColumnList ratings = columns_where([&](std::size_t column) {
            const auto is_rating = [](std::string_view cell) {
                return parse_number(cell) >= lowest_rating && parse_number(cell) <= highest_rating;
            };
            return (meanings_.is_open(column) || meanings_[column].topic == Topic::grade ||
                    meanings_[column].topic == Topic::rating ||
                    meanings_[column].topic == Topic::name) &&
                   survey_.share(column, is_rating).mostly();
        });
        const bool has_result = meanings_.find({}, Topic::result) || has_points_column();
        if (ratings.empty() || !has_result) {
            return false;
        }
        constexpr std::string_view doubt = "No heading says which are the opponents' ratings.";
        const std::size_t theirs = *std::ranges::max_element(
            ratings.rbegin(), ratings.rend(), {},
            [&](std::size_t column) { return meanings_[column].who.party == Party::opponent; });
        mean(theirs, {{Party::opponent}, Topic::rating}, doubt);
        if (ratings.size() == 2) {
            mean(ratings[0] + ratings[1] - theirs, {{}, Topic::rating}, doubt);
        }
        return true;
    }

    /// Whether most rows have the value of the row before, as those of one game do.
    bool runs_on(std::size_t column) const {
        const auto& rows = survey_.rows();
        std::size_t same = 0;
        for (std::size_t row = 1; row < rows.size(); ++row) {
            same += cell_at(rows[row], column) == cell_at(rows[row - 1], column) ? 1 : 0;
        }
        return 2 * same + 1 >= rows.size() && survey_.values(column).size() > 1;
    }

    bool guess_row_per_player(ColumnList texts) {
        const ColumnList labels =
            columns_where([&](std::size_t column) { return runs_on(column); });
        std::erase_if(texts, [&](std::size_t column) {
            return runs_on(column) || survey_.values(column).size() == 1;
        });
        const ColumnList numbers = columns_where([&](std::size_t column) {
            return survey_.holds(column, ValueKind::numbers) && !runs_on(column) &&
                   (meanings_.is_open(column) || meanings_[column].topic == Topic::score ||
                    meanings_[column].topic == Topic::place);
        });
        if (labels.empty() || texts.size() != 1 || numbers.empty()) {
            return false;
        }
        constexpr std::string_view doubt =
            "Each row has one player, and no heading names the game.";
        mean(texts[0], {{}, Topic::name}, doubt);
        if (meanings_.is_open(numbers.back())) {
            mean(numbers.back(), {{}, Topic::score}, doubt);
        }
        const auto label = std::ranges::find_if(
            labels, [&](std::size_t column) { return meanings_.is_open(column); });
        if (label != labels.end()) {
            mean(*label, {{}, Topic::game}, doubt);
        }
        return true;
    }

    /// "team_i" and "team_j", or "Red" and "Yellow"; but "MiaFaction" and "TomFaction" are not.
    bool are_headed_as_sides(const ColumnList& players) const {
        if (players.size() != 2) {
            return false;
        }
        const auto [one, other] = std::pair(key_of(players[0]), key_of(players[1]));
        const std::string start(one.begin(), std::ranges::mismatch(one, other).in1);
        const std::string end(
            std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first.base(),
            one.end());
        constexpr std::size_t shortest_word = 3;
        return std::ranges::all_of(std::array{start, end}, [](const std::string& shared) {
            return shared.size() < shortest_word || heading_of(shared).topic != Topic::unknown;
        });
    }

    void find_sides() {
        const ColumnList texts = columns_where([&](std::size_t column) {
            const Topic topic = meanings_[column].topic;
            return survey_.holds(column, ValueKind::text) &&
                   (meanings_.is_open(column) ||
                    (topic >= Topic::finisher && topic <= Topic::name) ||
                    (topic == Topic::draw && meanings_[column].who != Who()));
        });
        if (texts.empty() && guess_own_log()) {
            return;
        }
        ColumnList players = sharing_names(texts);
        drop_echoes(players);
        // Factions or decks are shared too, but then the scores name the players.
        const bool is_named = std::ranges::any_of(
            players, [&](std::size_t column) { return !meanings_.is_open(column); });
        if (players.size() > 2 && find_teams(players)) {
            return;
        }
        if (!is_named && !are_headed_as_sides(players) && find_scores_by_player(!texts.empty())) {
            return;
        }
        if (players.size() == 2) {
            name_two_sides(players[0], players[1], "");
        } else if (players.size() > 2) {
            find_many(players);
        } else if (!guess_row_per_player(texts) && !guess_own_log() && texts.size() > 1) {
            name_two_sides(texts[0], texts[1], "No heading says which columns hold the two sides.");
        }
    }

    const ReadOptions& options_;
};

} // namespace

std::string infer_meanings(const Survey& survey, Meanings& meanings, const ReadOptions& options) {
    return SideInference(survey, meanings, options).run();
}

void guess_partners(std::span<const std::size_t> players, Meanings& meanings) {
    const std::size_t half = (players.size() + 1) / 2;
    for (std::size_t index = 0; index < players.size(); ++index) {
        if (!meanings.is_given(players[index])) {
            meanings.set(players[index], {seat(index / half), Topic::name, index % half > 0},
                         Meanings::Ground::guess);
        }
    }
}

} // namespace kfactor::detail
