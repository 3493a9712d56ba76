#include "kfactor/model/findings.hpp"

#include "model/mention.hpp"

#include <utility>

namespace kfactor {

constexpr std::string_view damage = "damaged";

std::size_t Findings::damaged_count() const {
    const auto found = skipped_.find(damage);
    return found == skipped_.end() ? 0 : found->second;
}

void Findings::leave_out(std::string_view reason, std::size_t count) {
    if (const auto known = skipped_.find(reason); known != skipped_.end()) {
        known->second += count;
    } else if (count > 0) {
        skipped_.emplace(reason, count);
    }
}

void Findings::damaged(std::size_t line, std::string message) {
    leave_out(damage);
    Mentions mentions = detail::unmark(message);
    record({.line = line, .message = std::move(message), .mentions = std::move(mentions)});
}

void Findings::doubt(std::size_t line, std::string message, std::string consequence) {
    message += consequence.empty() ? "" : ' ' + consequence;
    Mentions mentions = detail::unmark(message);
    record({.line = line,
            .message = std::move(message),
            .skipped = false,
            .mentions = std::move(mentions),
            .consequence = std::move(consequence)});
}

void Findings::attribute(std::size_t line, std::string_view player, std::string_view opponent) {
    for (auto problem = problems_.rbegin();
         problem != problems_.rend() && problem->line == line && problem->players.empty();
         ++problem) {
        problem->players = {std::string(player), std::string(opponent)};
    }
}

void Findings::append(const Findings& later, std::string_view file, std::size_t lines_before) {
    for (const auto& [reason, count] : later.skipped_) {
        leave_out(reason, count);
    }
    for (Problem problem : later.problems_) {
        problem.file = file;
        problem.line += lines_before;
        record(std::move(problem));
    }
    problem_count_ += later.problem_count_ - later.problems_.size();
}

void Findings::record(Problem problem) {
    ++problem_count_;
    if (problems_.size() < 100) {
        problems_.push_back(std::move(problem));
    }
}

} // namespace kfactor
