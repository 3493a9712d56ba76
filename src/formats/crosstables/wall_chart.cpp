#include "formats/crosstables/wall_chart.hpp"

#include "model/names.hpp"
#include "model/teams.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

class Chart {
public:
    Chart(std::vector<ChartLine> lines, Rounds rounds, Tournament& tournament)
        : rounds_(rounds), tournament_(tournament) {
        for (ChartLine& line : lines) {
            if (is_bye_name(line.entrant.name)) {
                dummies_.insert(line.number);
            } else if (!index_of_.emplace(line.number, static_cast<int>(lines_.size())).second) {
                tournament.origin.findings.damaged(
                    line.line, fmt::format("The number {} is used twice, so {} is left out.",
                                           line.number, quote(line.entrant.name)));
            } else {
                std::ranges::stable_sort(line.entries, {}, [&](const ChartEntry& entry) {
                    return key(entry.round, entry.opponent);
                });
                tournament.entrants.push_back(line.entrant);
                lines_.push_back(std::move(line));
            }
        }
    }

    void pair_all() {
        std::vector<std::pair<const ChartEntry*, int>> all;
        for (const auto& [number, index] : index_of_) {
            for (const ChartEntry& entry : lines_[index].entries) {
                all.emplace_back(&entry, index);
            }
        }
        std::ranges::stable_sort(all, {}, [](const auto& item) { return item.first->round; });
        for (const auto& [entry, index] : all) {
            pair(*entry, index);
        }
        if (missing_ > 0) {
            const std::string fact = fmt::format(
                "{} against players who are not in the table, so those changes are incomplete.",
                missing_ == 1 ? "1 game is" : fmt::format("{} games are", missing_));
            const char* remedy = " chess-results.com stops at 150 rows: choose \"show complete "
                                 "list\", or add &zeilen=99999 to the address.";
            tournament_.origin.notes.warn_maker(fact + (lines_.size() == 150 ? remedy : ""), fact);
        }
    }

private:
    std::pair<int, int> key(int round, int opponent) const {
        return {round, rounds_ == Rounds::known ? 0 : opponent};
    }

    /// What `other` lists for the round in which `number` claims to have met them.
    const ChartEntry* counterpart(const ChartLine& other, int round, int number) const {
        const auto key_of = [&](const ChartEntry& entry) {
            return key(entry.round, entry.opponent);
        };
        const auto found = std::ranges::lower_bound(other.entries, key(round, number), {}, key_of);
        return found != other.entries.end() && key_of(*found) == key(round, number) ? &*found
                                                                                    : nullptr;
    }

    void add(const ChartEntry& entry, int index, int opponent, PairResult result) {
        Pairing pairing{.white = index,
                        .black = opponent,
                        .result = result,
                        .colours_known =
                            entry.colour != Colour::unknown && opponent != Pairing::nobody,
                        .round = rounds_ == Rounds::known ? std::to_string(entry.round) : "",
                        .timing = tournament_.origin.timing};
        if (pairing.colours_known && entry.colour == Colour::black) {
            std::swap(pairing.white, pairing.black);
            std::swap(pairing.result.white, pairing.result.black);
        }
        tournament_.pairings.push_back(std::move(pairing));
    }

    void pair(const ChartEntry& ours, int index) {
        const ChartLine& line = lines_[index];
        const OwnResult result = ours.result;
        const auto found = index_of_.find(ours.opponent);
        const bool has_opponent = found != index_of_.end() && found->second != index;
        Findings& findings = tournament_.origin.findings;
        const std::size_t problems = findings.problem_count();
        if (ours.unknown_result != 0 && !has_opponent) {
            lose_round(ours, line);
        } else if (ours.opponent == 0 || dummies_.contains(ours.opponent)) {
            add(ours, index, Pairing::nobody, {result.score, Score::loss, Status::bye});
        } else if (found == index_of_.end()) {
            missing_ += result.status == Status::played ? 1 : 0;
            add(ours, index, Pairing::nobody,
                {result.score, opposite(result.score), result.status});
        } else if (found->second == index) {
            findings.damaged(line.line, fmt::format("{} is paired with the same number.",
                                                    quote(line.entrant.name)));
        } else {
            pair_with(ours, index, found->second);
        }
        if (findings.problem_count() > problems) {
            findings.attribute(line.line, line.entrant.name,
                               has_opponent ? lines_[found->second].entrant.name : "");
        }
    }

    void lose_round(const ChartEntry& entry, const ChartLine& line) {
        tournament_.origin.findings.damaged(
            line.line,
            fmt::format("Round {} of {} has {}, which is not a result. The other rounds count.",
                        entry.round, quote(line.entrant.name), quote({&entry.unknown_result, 1})));
    }

    void pair_with(const ChartEntry& ours, int index, int opponent) {
        const ChartLine& line = lines_[index];
        const ChartLine& other = lines_[opponent];
        const ChartEntry* theirs = counterpart(other, ours.round, line.number);
        const bool mutual = theirs != nullptr && theirs->opponent == line.number;
        if (mutual && opponent < index) {
            return; // done from the other side
        }
        if (ours.unknown_result != 0 || (mutual && theirs->unknown_result != 0)) {
            lose_round(ours.unknown_result != 0 ? ours : *theirs,
                       ours.unknown_result != 0 ? line : other);
            return;
        }
        Findings& findings = tournament_.origin.findings;
        const auto disagreement = [&](std::string_view how) {
            return fmt::format(
                "{} and {} disagree{}: {}.", quote(line.entrant.name), quote(other.entrant.name),
                rounds_ == Rounds::known ? fmt::format(" on round {}", ours.round) : "", how);
        };
        const OwnResult result = ours.result;
        if (!mutual) {
            if (result.status == Status::played && theirs != nullptr) {
                findings.damaged(line.line, disagreement("the second has another pairing"));
                return;
            }
            if (result.status == Status::played) {
                findings.doubt(
                    line.line,
                    disagreement("only the first lists the game, which is taken as true"));
            }
            add(ours, index, opponent, {result.score, opposite(result.score), result.status});
            return;
        }
        const int halves = half_points(result.score) + half_points(theirs->result.score);
        const bool any_played =
            result.status == Status::played || theirs->result.status == Status::played;
        const auto results = [&] {
            return fmt::format("their results are {} and {}", spell(result), spell(theirs->result));
        };
        if (any_played && (result.status != theirs->result.status || halves > 2)) {
            findings.damaged(line.line, disagreement(results()));
            return;
        }
        if (any_played && halves < 2) { // an arbiter may award 0-0 or ½-0
            findings.doubt(line.line, disagreement(results() + ", and are rated so"));
        }
        add(ours, index, opponent, {result.score, theirs->result.score, result.status});
    }

    Rounds rounds_;
    Tournament& tournament_;
    std::vector<ChartLine> lines_;
    std::map<int, int> index_of_;
    std::set<int> dummies_;
    std::size_t missing_ = 0;
};

} // namespace

void pair_up(std::vector<ChartLine> lines, Rounds rounds, Tournament& tournament) {
    Chart(std::move(lines), rounds, tournament).pair_all();
    bench_reserves(tournament);
}

} // namespace kfactor::detail
