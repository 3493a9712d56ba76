#pragma once

#include "kfactor/model/mention.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor {

/// Something wrong at one place in a file.
struct Problem {
    std::string file; ///< Empty if the job has one file.
    std::size_t line = 0;
    std::string message;
    bool skipped = true; ///< Whether it cost the game or row.
    Mentions mentions;
    std::vector<std::string> players; ///< Whose game it is, if that is known.
    std::string consequence; ///< The message's last sentence, if that says how the job went on.
};

/// What a reader left out or doubted, so that nothing is dropped silently.
class Findings {
public:
    using Counts = std::map<std::string, std::size_t, std::less<>>;

    /// Counts a sound game that is not rated, such as a forfeit.
    void leave_out(std::string_view reason, std::size_t count = 1);

    /// Counts and records a game or row that could not be read.
    void damaged(std::size_t line, std::string message);

    /// Records a flaw in a game that is rated all the same.
    void doubt(std::size_t line, std::string message, std::string consequence = "");

    /// Says whose game the latest problems concern, if they are on this line.
    void attribute(std::size_t line, std::string_view player, std::string_view opponent);

    /// Adds the findings of a later part, which began after `lines_before` lines of `file`.
    void append(const Findings& later, std::string_view file, std::size_t lines_before);

    /// The games left out, by reason.
    const Counts& skipped() const { return skipped_; }

    std::size_t damaged_count() const;

    /// The first hundred problems.
    const std::vector<Problem>& problems() const { return problems_; }
    std::size_t problem_count() const { return problem_count_; }

private:
    void record(Problem problem);

    Counts skipped_;
    std::vector<Problem> problems_;
    std::size_t problem_count_ = 0;
};

} // namespace kfactor
