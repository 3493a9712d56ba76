// A calculation page of ratings.fide.com: one player, one month, and a block for each event.
// Empty cells vanish in a paste, so rows are read as words.

#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/results.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace fide_page {
namespace {

bool is_block_header(const Cells& all) {
    return all.size() >= 5 && lower(all[0]) == "rc" && lower(all[1]) == "ro";
}

Date iso_date(std::string_view word) {
    const auto moment =
        word.size() == 10 && word[4] == '-' ? DateReadings(word).certain() : std::nullopt;
    return moment.value_or(Moment()).date;
}

/// The position of the score in a game's words: it stands before the count of games, which is 1.
std::optional<std::size_t> find_score(const Cells& all) {
    for (std::size_t at = 1; at + 2 < all.size(); ++at) {
        if (all[at + 1] == "1" && parse_score(all[at]) && parse_number(all[at + 2])) {
            return at;
        }
    }
    return std::nullopt;
}

class Reader {
public:
    void read(const Row& row) {
        const Cells all = words_of(row);
        if (all.empty()) {
            return;
        }
        if (is_block_header(all)) {
            begin_event(all, row.line);
            return;
        }
        if (!headings_.empty()) {
            read_summary(all);
        } else if (const auto score = block_.event.number > 0 ? find_score(all) : std::nullopt) {
            read_game(all, *score, row.line);
        } else {
            read_other(all);
        }
        before_last_ = std::exchange(last_, text_of(row));
    }

    PlayerRecord finish() && {
        end_event();
        return std::move(record_);
    }

private:
    void begin_event(const Cells& headings, std::size_t line) {
        end_event();
        headings_ = heading_keys(headings);
        block_line_ = line;
        const auto place = words(last_);
        block_ = {
            .event = {.name = before_last_, .number = block_.event.number + 1, .period = period_}};
        block_.event.start = place.size() >= 2 ? iso_date(place[place.size() - 2]) : Date();
        block_.event.end = place.empty() ? Date() : iso_date(place.back());
        if (!block_.event.start.known() && period_.known()) {
            block_.event.start = months_after(period_, -1);
        }
        block_.when = {block_.event.start};
        block_.timing = record_.origin.timing;
    }

    void read_summary(const Cells& all) {
        const auto under = [&](std::string_view heading) {
            const auto found = std::ranges::find(headings_, heading);
            return found == headings_.end() ? "" : cell_at(all, found - headings_.begin());
        };
        const auto rating = read_rating(under("ro"));
        block_.shown.rating = rating.value_or(std::nullopt);
        // An empty Rp cell vanishes, so K is counted from the right where K*chg follows it.
        const bool k_from_right = headings_.back() == "kchg" && all.size() >= 7;
        if (const auto k = read_k(k_from_right ? all[all.size() - 2] : under("k"));
            k && block_.shown.rating) {
            block_.shown.k = *k;
        }
        games_announced_ = parse_digits(under("n")).value_or(0);
        record_.unrated = rating && !*rating;
        headings_.clear();
    }

    void read_game(const Cells& all, std::size_t score, std::size_t line) {
        Game game = block_;
        game.score = *parse_score(all[score]);
        std::span<const std::string_view> before = std::span(all).first(score);
        while (!before.empty() && !is_digit(before.back()[0])) { // the federation, and a star
            game.against.at_limit |= before.back() == "*";
            complete(game.against.profile, profile_from("", before.back()));
            before = before.first(before.size() - 1);
        }
        std::string_view rating_text = before.empty() ? "(none)" : before.back();
        game.against.at_limit |= rating_text.ends_with('*');
        const auto rating = read_rating(rating_text.substr(0, rating_text.find('*')));
        ++games_found_;
        if (!rating) {
            record_.origin.findings.damaged(line, rating.error().message);
            return;
        }
        game.opponent = *rating;
        before = before.first(before.size() - 1);
        while (!before.empty() && is_title(before.back())) {
            add_title(game.against.profile, before.back());
            before = before.first(before.size() - 1);
        }
        game.against.name = before.empty() ? last_ : fmt::to_string(fmt::join(before, " "));
        game.shown.change = all.size() > score + 4 ? parse_number(all[score + 4]) : std::nullopt;
        record_.games.push_back(std::move(game));
    }

    /// "Rapid Ratings November 2025" and "Total change: 39.20".
    void read_other(const Cells& all) {
        if (all.size() == 4 && lower(all[1]) == "ratings" && parse_month_name(all[2]) &&
            year_in(all[3])) {
            if (!record_.games.empty()) {
                record_.pages.push_back(record_.games.size());
            }
            record_.origin.timing = {speed_named_in(all[0])};
            period_ = {*year_in(all[3]), *parse_month_name(all[2]), 1};
        } else if (all.size() == 3 && lower(all[0]) == "total" && parse_number(all[2])) {
            record_.published_change = record_.published_change.value_or(0) + *parse_number(all[2]);
        }
    }

    void end_event() {
        if (games_found_ != games_announced_) {
            record_.origin.findings.doubt(
                block_line_,
                fmt::format("{} should have {}, and {} were found. Copy the whole page.",
                            quote(block_.event.name), count_of(games_announced_, "game"),
                            games_found_));
        }
        games_found_ = 0;
        games_announced_ = 0;
    }

    PlayerRecord record_{.pages = {0}};
    Date period_;

    Game block_; ///< What the games of the current event share.
    std::size_t block_line_ = 0;
    std::vector<std::string> headings_; ///< Of the summary row, while that is still to come.
    int games_announced_ = 0;
    int games_found_ = 0;
    std::string last_;
    std::string before_last_;
};

bool recognises(const Document& document) {
    return std::ranges::any_of(first_rows(document),
                               [](const Row& row) { return is_block_header(words_of(row)); });
}

Result<PlayerRecord> read(const Document& document, const ReadOptions& /*options*/) {
    Reader reader;
    for (const Row& row : document.rows) {
        reader.read(row);
    }
    return std::move(reader).finish();
}

} // namespace
} // namespace fide_page

Format fide_page_format() {
    return {.name = "a ratings.fide.com calculation page",
            .pasteable = true,
            .recognises = fide_page::recognises,
            .read_record = fide_page::read};
}

} // namespace kfactor::detail
