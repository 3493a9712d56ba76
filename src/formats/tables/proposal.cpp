#include "formats/tables/proposal.hpp"

#include "formats/tables/arrange.hpp"
#include "formats/tables/checks.hpp"
#include "formats/tables/date_choice.hpp"
#include "formats/tables/outcomes.hpp"
#include "formats/tables/pairing_list.hpp"
#include "formats/tables/structure.hpp"
#include "formats/tables/words.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

/// Nobody's rating differs by so much between two games of one day.
constexpr double widest_step_in_a_day = 150;

struct Candidate {
    Outcome outcome;
    std::size_t settled = 0;
};

class Proposer {
public:
    Proposer(const Survey& survey, const ReadOptions& options, Meanings meanings)
        : survey_(survey), options_(options), meanings_(std::move(meanings)) {}

    Proposal propose() && {
        auto settled = settle();
        if (!doubt_.empty() && reading_.shape != Reading::Shape::none) {
            Error question = error_at("", doubt_, "");
            question.offers = {{"Take these columns", "columns", columns_option()}};
            return {std::move(reading_), std::move(question)};
        }
        return {std::move(reading_),
                settled ? std::nullopt : std::optional(std::move(settled.error()))};
    }

private:
    Result<void> settle() {
        second_number_ = infer_pairing_list(survey_, meanings_, options_);
        doubt_ = infer_date_column(survey_, meanings_, options_);
        rearrange();
        if (!is_by_position(options_.columns)) {
            doubt_headings();
            if (reading_.shape == Reading::Shape::none) {
                add_doubt(infer_meanings(survey_, meanings_, options_));
                rearrange();
            }
            doubt_strays();
            doubt_own_name();
            doubt_unused_player();
        }
        KFACTOR_CHECK(check_sides(survey_, meanings_, reading_));
        KFACTOR_CHECK(choose_outcomes());
        if (doubt_undecided()) {
            KFACTOR_CHECK(choose_outcomes());
        }
        reading_.date_order = order_of_dates(survey_, reading_.game[Topic::date]);
        return check_reading(survey_, meanings_, options_, reading_);
    }

    void add_doubt(std::string doubt) { doubt_ = doubt_.empty() ? std::move(doubt) : doubt_; }

    void rearrange() {
        reading_ = arrange(survey_, meanings_, options_);
        reading_.low_wins = options_.low_wins;
        reading_.second_number = second_number_;
        if (reading_.shape != Reading::Shape::counts) {
            reading_.game.set(Topic::date, date_column(survey_, meanings_));
        }
    }

    /// Headings that have slipped, so that the names' column holds results, count for nothing.
    void doubt_headings() {
        const std::string misfit = misfit_in_names(survey_, reading_);
        if (misfit.empty()) {
            return;
        }
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
            if (!meanings_.is_given(column) && !meanings_.is_open(column)) {
                meanings_.set(column, {}, Meanings::Ground::guess);
            }
        }
        doubt_ = misfit;
        infer_date_column(survey_, meanings_, options_);
        rearrange();
    }

    /// With "player3", the first two may as well be partners as opponents.
    void doubt_strays() {
        const auto filled = std::ranges::find_if(
            reading_.strays, [&](std::size_t column) { return survey_.filled(column) > 0; });
        if (filled == reading_.strays.end()) {
            return;
        }
        add_doubt(fmt::format("{} is a further player, and the table does not say who played with "
                              "whom.",
                              reading_.label(*filled)));
        std::vector<std::size_t> players = reading_.strays;
        players.insert(players.begin(),
                       {reading_.sides[0][Topic::name], reading_.sides[1][Topic::name]});
        guess_partners(players, meanings_);
        rearrange();
    }

    /// In an own log with no column for the opponent, a bare "Name" may be either's.
    void doubt_own_name() {
        if (reading_.shape != Reading::Shape::own_log || reading_.sides[1].has(Topic::name)) {
            return;
        }
        Side& own = reading_.sides[0];
        const std::size_t column = own[Topic::name];
        if (!own.has(Topic::name) || meanings_.is_given(column) ||
            !one_of(heading_key(cell_at(survey_.header(), column)),
                    {"name", "nom", "nombre", "nome", "naam"})) {
            return;
        }
        if (!options_.player.empty()) {
            return;
        }
        std::map<std::string_view, double> by_day;
        const bool are_several =
            reading_.game.has(Topic::date) && survey_.count_rows([&](const Cells& cells) {
                const auto rating = parse_number(own.in(cells, Topic::rating));
                return rating &&
                       std::abs(by_day.try_emplace(reading_.game.in(cells, Topic::date), *rating)
                                    .first->second -
                                *rating) > widest_step_in_a_day;
            }) > 0;
        if (!are_several) {
            reading_.sides[1].set(Topic::name, column);
            own.set(Topic::name, std::nullopt);
        }
    }

    /// The player who is asked for stands in a column that has no role.
    void doubt_unused_player() {
        const auto wanted = name_words(options_.player);
        const auto is_wanted = [&](std::string_view name) { return is_part_of_name(wanted, name); };
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
            if (!wanted.empty() && reading_.shape == Reading::Shape::own_log &&
                !reading_.sides[0].has(Topic::name) && meanings_.is_open(column) &&
                survey_.share(column, is_wanted).fitting > 0) {
                add_doubt("No heading says whose games the rows are.");
                meanings_.set(column, {{}, Topic::name}, Meanings::Ground::guess);
                rearrange();
            }
        }
    }

    std::size_t rows_settled(const Outcome& outcome) const {
        return survey_.count_rows([&](const Cells& cells) {
            const auto result = read_outcome(reading_, outcome, cells);
            return result && result->status != Status::pending;
        });
    }

    /// Whether the two often name opposite winners, as scores do where the lower one wins.
    bool disagree(const Outcome& one, const Outcome& other) const {
        constexpr std::size_t games_per_slip = 5;
        std::size_t decided = 0;
        std::size_t opposed = 0;
        for (const Cells& cells : survey_.rows()) {
            const auto first = read_outcome(reading_, one, cells);
            const auto second = read_outcome(reading_, other, cells);
            decided += has_winner(first) && has_winner(second) ? 1 : 0;
            opposed += has_winner(first) && has_winner(second) && first != second ? 1 : 0;
        }
        return opposed > 1 && games_per_slip * opposed > decided;
    }

    /// Every outcome that can be read in one way, the best first.
    Result<std::vector<Candidate>> candidates() {
        std::vector<Candidate> all;
        std::optional<Error> ambiguity;
        std::size_t most = 0;
        for (Outcome& outcome : reading_.outcomes) {
            auto learnt = learn_words(outcome, reading_, survey_, options_.words);
            if (!learnt && meanings_.is_given(outcome.column)) {
                return std::unexpected(std::move(learnt.error()));
            }
            if (learnt) {
                most = std::max(most, all.emplace_back(outcome, rows_settled(outcome)).settled);
            } else if (!ambiguity) {
                ambiguity = std::move(learnt.error());
            }
        }
        if (ambiguity && reading_.naming() != Party::winner && 2 * most <= survey_.rows().size()) {
            return std::unexpected(std::move(*ambiguity));
        }
        // A few rows more or less do not outweigh the surer heading.
        std::ranges::stable_partition(
            all, [&](const Candidate& one) { return 10 * one.settled >= 9 * most; });
        std::ranges::stable_partition(
            all, [&](const Candidate& one) { return meanings_.is_given(one.outcome.column); });
        return all;
    }

    /// What is said outright beats what is inferred from numbers.
    void prefer_stated(std::vector<Candidate>& all) {
        for (const auto kind : {Outcome::Kind::winner, Outcome::Kind::result}) {
            const auto stated =
                std::ranges::find(all, kind, [](const Candidate& one) { return one.outcome.kind; });
            if (stated != all.end() && stated != all.begin() &&
                !meanings_.is_given(all[0].outcome.column) &&
                2 * stated->settled > all[0].settled && disagree(stated->outcome, all[0].outcome)) {
                reading_.notes.warn_maker(fmt::format("{} often contradicts {}, and is ignored.",
                                                      reading_.label(all[0].outcome.column),
                                                      reading_.label(stated->outcome.column)));
                std::rotate(all.begin(), stated, stated + 1);
            }
        }
    }

    Result<void> choose_outcomes() {
        if (reading_.shape == Reading::Shape::own_log) {
            return learn_words(reading_.outcomes[0], reading_, survey_, options_.words);
        }
        if (reading_.shape != Reading::Shape::two_sides) {
            return {};
        }
        KFACTOR_TRY(std::vector<Candidate> all, candidates());
        const bool by_winner = reading_.naming() == Party::winner;
        if (!by_winner) {
            prefer_stated(all);
        }
        std::vector<Outcome> kept;
        for (Candidate& one : all) {
            // One that is empty so far may be filled further down.
            const bool may_speak = one.settled > 0 || survey_.filled(one.outcome.column) == 0 ||
                                   meanings_.is_given(one.outcome.column);
            const bool is_needed = kept.empty() && !by_winner;
            const bool adds = std::ranges::count(kept, one.outcome.kind, &Outcome::kind) == 0 ||
                              (meanings_[one.outcome.column].topic == Topic::result &&
                               !meanings_[one.outcome.column].is_loose() &&
                               survey_.filled(one.outcome.column) == 0);
            if (is_needed ||
                (may_speak && adds && (by_winner || !disagree(one.outcome, kept[0])))) {
                kept.push_back(std::move(one.outcome));
            }
        }
        if (std::ranges::count(kept, Outcome::Kind::scores, &Outcome::kind) == 0) {
            reading_.sides[0].set(Topic::score, std::nullopt);
            reading_.sides[1].set(Topic::score, std::nullopt);
        }
        reading_.outcomes = std::move(kept);
        return {};
    }

    /// Most rows undecided, beside two unread columns that are full of scores.
    bool doubt_undecided() {
        if (reading_.shape != Reading::Shape::two_sides || reading_.naming() == Party::winner) {
            return false;
        }
        const std::size_t undecided = survey_.count_rows(
            [&](const Cells& cells) { return result_in(reading_, cells) == still_to_play; });
        if (2 * undecided <= survey_.rows().size()) {
            return false;
        }
        for (const ColumnPair& pair :
             pairs_like(survey_, reading_.sides[0][Topic::name], reading_.sides[1][Topic::name])) {
            const auto is_count = [](std::string_view cell) {
                return parse_digits(cell) && cell.size() <= 3;
            };
            if (meanings_.is_open(pair.first) && beside_score_word(pair.stem) &&
                survey_.share(pair.first, is_count).fitting >= undecided) {
                add_doubt(fmt::format("Most rows have no result, though {} and {} hold scores.",
                                      reading_.label(pair.first), reading_.label(pair.second)));
                meanings_.set(pair.first, {reading_.sides[0].who, Topic::score},
                              Meanings::Ground::guess);
                meanings_.set(pair.second, {reading_.sides[1].who, Topic::score},
                              Meanings::Ground::guess);
                rearrange();
                return true;
            }
        }
        return false;
    }

    /// The value of `--columns` under which the table reads as it does now, with nothing guessed.
    std::string columns_option() const {
        std::string text;
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
            Role role = reading_.takes(column) ? Role(meanings_[column]) : Role();
            role.owner = tidy_name(replace_all(replace_all(role.owner, ",", " "), "=", " "));
            if (survey_.header().empty()) {
                text += to_string(role) + ',';
            } else if (meanings_.ground(column) != Meanings::Ground::heading) {
                text += fmt::format("{}={},", name_for_column(survey_.header(), column),
                                    to_string(role));
            }
        }
        return text.substr(0, text.size() - 1);
    }

    const Survey& survey_;
    const ReadOptions& options_;
    Meanings meanings_;
    Reading reading_;
    std::optional<std::size_t> second_number_;
    std::string doubt_; ///< The first reason for a guess.
};

} // namespace

Proposal propose(const Survey& survey, const ReadOptions& options) {
    auto meanings = Meanings::of(survey, options.columns);
    if (!meanings) {
        return {{.headings = {survey.header().begin(), survey.header().end()}},
                std::move(meanings.error())};
    }
    return Proposer(survey, options, std::move(*meanings)).propose();
}

Reading::Shape shape_under(RowCells header) {
    const auto known = std::ranges::count_if(
        header, [](std::string_view cell) { return heading_of(cell).topic != Topic::unknown; });
    if (known < 2 || is_too_wide(header)) {
        return Reading::Shape::none;
    }
    const Survey survey({header.begin(), header.end()});
    return arrange(survey, Meanings(survey), {}).shape;
}

} // namespace kfactor::detail
