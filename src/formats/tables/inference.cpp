#include "formats/tables/inference.hpp"

#include "formats/values/match_scores.hpp"
#include "formats/values/values.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::detail {
namespace {

/// Win, draw, loss, and perhaps a word for a game not played.
constexpr std::size_t most_result_words = 4;

/// Above this a number is a rating, a year or an id.
constexpr double highest_score = 999;

constexpr std::string_view who_won = "No heading says who won.";

} // namespace

ColumnList Inference::open_columns(ValueKind kind) const {
    return columns_where([&](std::size_t column) {
        return meanings_.is_open(column) && survey_.holds(column, kind);
    });
}

std::string Inference::key_of(std::size_t column) const {
    return heading_key(cell_at(survey_.header(), column));
}

std::string Inference::stem_of(std::size_t column) const {
    std::string key = key_of(column);
    std::erase_if(key, is_digit);
    return key;
}

void Inference::mean(std::size_t column, Role role, std::string_view doubt) {
    if (!meanings_.is_given(column)) {
        meanings_.set(column, std::move(role),
                      doubt.empty() ? Meanings::Ground::structure : Meanings::Ground::guess);
        doubt_ = doubt_.empty() ? doubt : doubt_;
    }
}

std::size_t Inference::repeats(std::size_t column, const ColumnList& others) const {
    return survey_.count_rows([&](const Cells& cells) {
        const std::string_view name = cell_at(cells, column);
        return !name.empty() && std::ranges::any_of(others, [&](std::size_t other) {
            return other != column &&
                   std::ranges::equal(name, cell_at(cells, other),
                                      [](char one, char two) { return lower(one) == lower(two); });
        });
    });
}

ColumnList Inference::echoes_of(const ColumnList& players) const {
    ColumnList echoes = open_columns(ValueKind::text);
    std::erase_if(echoes, [&](std::size_t column) {
        return std::ranges::find(players, column) != players.end() ||
               2 * repeats(column, players) <= survey_.filled(column);
    });
    return echoes;
}

bool Inference::holds_points(std::size_t column) const {
    const Share points = survey_.share(column, is_points_or_side);
    return points.fitting == points.filled && survey_.values(column).size() > 1;
}

bool Inference::is_points_or_side(std::string_view cell) {
    return parse_score(cell) || cell == "-1" || cell == "2";
}

bool Inference::has_points_column() const {
    return std::ranges::any_of(open_columns(ValueKind::numbers),
                               [&](std::size_t column) { return holds_points(column); }) ||
           !columns_of_words().empty();
}

ColumnList Inference::columns_of_words() const {
    ColumnList columns = open_columns(ValueKind::text);
    std::erase_if(columns, [&](std::size_t column) {
        const auto values = survey_.values(column);
        return values.size() < 2 || values.size() > most_result_words || values.front().second < 2;
    });
    // A column with a word that is known for a result comes first.
    std::ranges::stable_partition(columns, [&](std::size_t column) {
        return survey_
                   .share(column,
                          [](auto cell) { return parse_pair_result(cell) || is_tie_word(cell); })
                   .fitting > 0;
    });
    return columns;
}

std::vector<ColumnPair> Inference::share_out_pairs(const Reading& reading) {
    std::vector<ColumnPair> unknown;
    for (ColumnPair& pair :
         pairs_like(survey_, reading.sides[0][Topic::name], reading.sides[1][Topic::name])) {
        const Topic topic = heading_of(pair.stem).topic;
        if (!survey_.holds(pair.first, ValueKind::numbers) ||
            (!meanings_.is_open(pair.first) && !meanings_.is_open(pair.second))) {
            continue;
        }
        if (topic == Topic::score || topic == Topic::rating) {
            mean(pair.first, {reading.sides[0].who, topic});
            mean(pair.second, {reading.sides[1].who, topic});
            sides_by_position_ &= topic != Topic::score;
        } else {
            unknown.push_back(std::move(pair));
        }
    }
    return unknown;
}

void Inference::find_outcome(const Reading& reading, std::vector<ColumnPair> pairs) {
    const ColumnList players{reading.sides[0][Topic::name], reading.sides[1][Topic::name]};
    const ColumnList results = open_columns(ValueKind::results);
    const ColumnList echoes = echoes_of(players);
    ColumnList numbers = open_columns(ValueKind::numbers);
    ColumnList points;
    std::ranges::copy_if(numbers, std::back_inserter(points),
                         [&](std::size_t column) { return holds_points(column); });
    ColumnList words = columns_of_words();
    std::erase_if(words, [&](std::size_t column) { return repeats(column, players) > 0; });
    std::erase_if(numbers, [&](std::size_t column) {
        return survey_.share(column, [](auto cell) { return parse_number(cell) > highest_score; })
            .mostly();
    });
    std::erase_if(pairs, [&](const ColumnPair& pair) {
        return std::ranges::find(numbers, pair.first) == numbers.end();
    });

    if (results.size() > 1 && stem_of(results[0]) == stem_of(results[1])) {
        for (const std::size_t column : columns_where([&](std::size_t other) {
                 return meanings_.is_open(other) && stem_of(other) == stem_of(results[0]) &&
                        (survey_.holds(other, ValueKind::results) || survey_.filled(other) == 0);
             })) {
            mean(column, {{}, Topic::set},
                 "Several columns hold scores, which may be the sets of one game.");
        }
    } else if (!results.empty()) {
        const bool is_sure = results.size() == 1 && survey_.values(results[0]).size() > 1;
        mean(results[0], {{}, Topic::result}, is_sure ? "" : who_won);
    } else if (!echoes.empty()) {
        const bool is_sure = echoes.size() == 1 && pairs.empty() && points.empty();
        mean(echoes.back(), {{Party::winner}, Topic::name}, is_sure ? "" : who_won);
    } else if (pairs.empty() && points.size() == 1) {
        // Only a score has halves; 1 and 0 alone may number the side that won.
        const auto is_half = [](auto cell) { return parse_score(cell) == Score::draw; };
        mean(points[0], {{}, Topic::result},
             survey_.share(points[0], is_half).fitting > 0 ? "" : who_won);
    } else if (!pairs.empty() || (numbers.size() > 1 && reading.sides[0].has(Topic::name))) {
        const ColumnPair pair =
            pairs.empty() ? ColumnPair{numbers[numbers.size() - 2], numbers.back()} : pairs[0];
        mean(pair.first, {reading.sides[0].who, Topic::score}, who_won);
        mean(pair.second, {reading.sides[1].who, Topic::score}, who_won);
    } else if (!words.empty()) {
        mean(words[0], {{}, Topic::result}, who_won);
    } else {
        guess_winner_and_loser(players);
    }
}

void Inference::guess_winner_and_loser(const ColumnList& players) {
    if (std::ranges::all_of(players, [&](std::size_t column) {
            return column < meanings_.size() && !meanings_.is_given(column) &&
                   meanings_.written(column).topic == Topic::unknown;
        })) {
        mean(players[0], {{Party::winner}, Topic::name}, who_won);
        mean(players[1], {{Party::loser}, Topic::name}, who_won);
        // Such a table can only tell of a draw by a remark in a few rows.
        for (const std::size_t column : open_columns(ValueKind::text)) {
            if (survey_.share(column, is_tie_word).fitting > 0) {
                mean(column, {{}, Topic::draw}, who_won);
                break;
            }
        }
    }
}

std::vector<ColumnPair> pairs_like(const Survey& survey, std::size_t first, std::size_t second) {
    const Cells& header = survey.header();
    const std::vector<std::string> keys =
        heading_keys(std::span(header).first(std::min(header.size(), 4 * most_columns_compared)));
    if (first >= keys.size() || second >= keys.size()) {
        return {};
    }
    std::string_view one = keys[first];
    std::string_view other = keys[second];
    keep_difference(one, other);
    std::vector<ColumnPair> pairs;
    for (std::size_t column = 0; column < keys.size() && !one.empty() && !other.empty(); ++column) {
        const std::string& key = keys[column];
        for (std::size_t at = key.find(one); at != std::string::npos && column != first;
             at = key.find(one, at + 1)) {
            const auto with = [&](std::string_view mark) {
                return std::string(key).replace(at, one.size(), mark);
            };
            if (const auto twin = std::ranges::find(keys, with(other)); twin != keys.end()) {
                pairs.push_back({column, static_cast<std::size_t>(twin - keys.begin()), with("")});
                break;
            }
        }
    }
    return pairs;
}

} // namespace kfactor::detail
