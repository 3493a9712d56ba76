#include "formats/tables/count_rows.hpp"

#include "formats/tables/outcomes.hpp"
#include "formats/tables/row_details.hpp"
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

Result<CountRows::Counts> CountRows::read(const Reading& reading, std::size_t line,
                                          RowCells cells) {
    if (auto excess = reading.headings.empty() ? std::nullopt
                                               : excess_cells(cells, reading.headings.size())) {
        return fail(std::move(*excess), "");
    }
    Counts counts{.line = line, .neutral = is_marked(reading.game.in(cells, Topic::neutral))};
    for (const std::size_t side : {0U, 1U}) {
        counts.names[side] = reading.sides[side].in(cells, Topic::name);
        if (std::string flaw = flaw_in_name(counts.names[side]); !flaw.empty()) {
            return fail(std::move(flaw), "");
        }
    }
    constexpr std::array topics{Topic::losses, Topic::draws, Topic::wins};
    for (std::size_t score = 0; score < topics.size(); ++score) {
        if (reading.game.has(topics[score]) && reading.game[topics[score]] >= cells.size()) {
            return fail("The row is cut short.", "");
        }
        const std::string_view text = reading.game.in(cells, topics[score]);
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

void CountRows::deliver(const Reading& reading, const Counts& counts, GameSink& sink) {
    for (const Score score : {Score::loss, Score::draw, Score::win}) {
        if (const std::uint32_t times = counts.by_score[half_points(score)]; times > 0) {
            sink.add({.line = counts.line,
                      .white = counts.names[0],
                      .black = counts.names[1],
                      .sides_known = reading.naming() != Party::nobody,
                      .result = {score, opposite(score)},
                      .terms = {.neutral = counts.neutral},
                      .times = times});
        }
    }
}

Result<bool> CountRows::add(const Reading& reading, RowCells cells, const GameRecord& game,
                            GameSink& sink) {
    if (auto counts = read(reading, game.line, cells); !counts) {
        sink.findings.damaged(game.line, counts.error().message);
    } else if (reading.naming() == Party::nobody) {
        held_.push_back(std::move(*counts));
    } else {
        deliver(reading, *counts, sink);
    }
    return true;
}

Result<void> CountRows::finish(const Reading& reading, GameSink& sink) const {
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
        std::ranges::for_each(firsts, [&](const Counts* row) { deliver(reading, *row, sink); });
    } else {
        std::ranges::for_each(held_, [&](const Counts& row) { deliver(reading, row, sink); });
    }
    return {};
}

} // namespace kfactor::detail
