#include "formats/logs/count_rows.hpp"

#include "formats/cells.hpp"
#include "formats/logs/headings.hpp"
#include "formats/logs/log_row.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace kfactor::detail {

std::optional<CountRows> CountRows::under(Line header) {
    const std::vector<std::string> keys = heading_keys(header);
    CountRows table;
    auto& [losses, draws, wins] = table.by_score_;
    wins = find_column(keys, "wins won win w siege");
    draws = find_column(keys, "draws drawn ties tied draw tie d remis");
    losses = find_column(keys, "losses lost loss l niederlagen");
    // Without a count of draws, "wins 1" and "wins 2" are the sets of one match.
    if (!losses && find_column(keys, "draws ties")) {
        wins = find_column(keys, "whitewins homewins winsa awins wins1 modelawins");
        losses = find_column(keys, "blackwins awaywins winsb bwins wins2 modelbwins");
    }
    if (!wins || !losses) {
        return std::nullopt;
    }
    const Headings headings(header);
    for (const auto& [first, second] : {std::pair{Party::white, Party::black},
                                        {Party::home, Party::away},
                                        {Party::first, Party::second},
                                        {Party::nobody, Party::opponent}}) {
        const auto one = headings.find(first, Topic::name);
        const auto other = headings.find(second, Topic::name);
        if (one && other && !find_column(keys, "result winner")) {
            table.header_.assign(header.begin(), header.end());
            table.names_ = {*one, *other};
            table.neutral_ = headings.find(Party::nobody, Topic::neutral);
            table.by_player_ = first == Party::nobody;
            return table;
        }
    }
    return std::nullopt;
}

Result<CountRows::Counts> CountRows::read(std::size_t line, Line cells) const {
    if (auto excess = excess_cells(cells, header_.size())) {
        return fail(std::move(*excess), "");
    }
    Counts counts{.line = line, .neutral = neutral_ && marks_draw(cell_at(cells, *neutral_))};
    for (const std::size_t side : {0U, 1U}) {
        counts.names[side] = unguarded(cell_at(cells, names_[side]));
        if (counts.names[side].empty() || is_error_cell(counts.names[side])) {
            return fail("A player has no name.", "");
        }
    }
    for (std::size_t score = 0; score < by_score_.size(); ++score) {
        if (by_score_[score] && *by_score_[score] >= cells.size()) {
            return fail("The row is cut short.", "");
        }
        const std::string_view text = by_score_[score] ? cells[*by_score_[score]] : "";
        // "1,200" and "1.200" could be thousands, and "1.000" would pass for one game.
        const auto count =
            text.empty() || text == "-" ? 0 : read_whole_number(text, 0, 2'000'000'000);
        const std::size_t mark = text.find_first_of(".,");
        if (!count || (mark != std::string_view::npos && text.size() - mark == 4)) {
            return fail(fmt::format("{} is not a number of games in plain digits.", quote(text)),
                        "");
        }
        counts.by_score[score] = static_cast<std::uint32_t>(*count);
    }
    return counts;
}

void CountRows::deliver(const Counts& counts, GameSink& sink) const {
    for (const Score score : {Score::loss, Score::draw, Score::win}) {
        if (const std::uint32_t times = counts.by_score[half_points(score)]; times > 0) {
            sink.add({.line = counts.line,
                      .white = counts.names[0],
                      .black = counts.names[1],
                      .sides_known = !by_player_,
                      .result = {score, opposite(score)},
                      .terms = {.neutral = counts.neutral},
                      .times = times});
        }
    }
}

void CountRows::add(std::size_t line, Line cells, GameSink& sink) {
    if (std::ranges::equal(cells, header_)) {
        return;
    }
    if (auto counts = read(line, cells); !counts) {
        sink.findings.damaged(line, counts.error().message);
    } else if (by_player_) {
        held_.push_back(std::move(*counts));
    } else {
        deliver(*counts, sink);
    }
}

Result<void> CountRows::finish(GameSink& sink) {
    using Key = std::tuple<std::u32string, std::u32string, std::array<std::uint32_t, 3>>;
    std::map<Key, int> unmatched;
    std::vector<const Counts*> firsts;
    for (const Counts& row : held_) {
        const auto [losses, draws, wins] = row.by_score;
        const auto twin =
            unmatched.find({name_key(row.names[1]), name_key(row.names[0]), {wins, draws, losses}});
        if (twin != unmatched.end() && twin->second > 0) {
            --twin->second;
        } else {
            ++unmatched[{name_key(row.names[0]), name_key(row.names[1]), row.by_score}];
            firsts.push_back(&row);
        }
    }
    const bool twice = !held_.empty() && 2 * firsts.size() == held_.size();
    if (!twice && 3 * firsts.size() < 2 * held_.size()) {
        return fail("Most pairs stand twice, once for either player, but not all.",
                    "List each pair once, or head the players' columns white and black to count "
                    "every row.");
    }
    if (twice) {
        sink.notes.add("Each pair stands twice, once for either player, and is counted once.");
        std::ranges::for_each(firsts, [&](const Counts* row) { deliver(*row, sink); });
    } else {
        std::ranges::for_each(held_, [&](const Counts& row) { deliver(row, sink); });
    }
    return {};
}

} // namespace kfactor::detail
