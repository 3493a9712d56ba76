#pragma once

#include "dispatch/jobs.hpp"
#include "frame.hpp"
#include "table.hpp"

#include <kfactor/io/files.hpp>

#include <string>
#include <variant>
#include <vector>

namespace kfactor::python {

/// A path in the file system's bytes, or a DataFrame.
using Input = std::variant<std::string, Frame>;

struct Files {
    std::vector<Input> games;
    std::vector<Input> players; ///< One at most.
    std::string encoding;
    unsigned threads = 1;
};

struct Outcome {
    dispatch::Report report;
    Table games; ///< A ladder's, if they were asked for.
    std::vector<std::size_t>
        game_lines; ///< Where each stands in its file, if all are games of two.
};

/// Runs the job without the GIL. Throws what Python raises meanwhile, as on Ctrl-C.
Result<Outcome> run(const dispatch::Job& job, const Request& request, const Files& files);

RosterSource roster_from(const Input& input, const io::Options& options);

} // namespace kfactor::python
