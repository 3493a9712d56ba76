#pragma once

#include "kfactor/jobs/ladder.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kfactor {

struct ReadColumn {
    std::size_t number = 0; ///< From 1.
    std::string heading;
    std::string name;    ///< What an option calls it: its heading, or "#3".
    std::string role;    ///< As the option `columns` takes it; "-" for none.
    std::string meaning; ///< The role in words.
    bool stated = false; ///< Whether the reading's options name it.
    std::vector<std::string> examples;
};

struct ReadWord {
    std::string word;
    std::string meaning;   ///< As the option `words` takes it; empty if it is not understood.
    std::size_t count = 0; ///< In the rows from which the reading is proposed.
    bool stated = false;   ///< Whether a value of `words` has to name it.
};

/// An option as it is typed. A flag has no value.
struct ReadSetting {
    std::string option;
    std::string value;
};

/// How some files are read: tables with one header, or other files of one kind.
struct FileReading {
    std::vector<std::string> files;
    std::string kind; ///< "table", "pgn", "tournament" or "card".
    std::string description;
    std::vector<std::string> encodings; ///< In lower case. A workbook has none.

    // For a table.
    std::string shape; ///< Empty if its columns make no game.
    std::optional<std::size_t> header_line;
    std::vector<ReadColumn> columns;
    Rows rows;              ///< The first few.
    std::string first_side; ///< Whose result the words tell.
    std::vector<ReadWord> words;
    std::optional<DateOrder> date_order; ///< If the dates need one.
    bool low_wins = false;
    std::vector<ReadSetting> options; ///< They say all of this outright.
    std::string typed_options;        ///< The same for a shell.
};

struct ReadReport {
    std::vector<FileReading> readings;
    std::vector<std::string> first_games; ///< As sentences.
    std::optional<std::size_t> played;    ///< None if there is a question.
    std::optional<std::size_t> pool_size; ///< None for one player's games, too.
    /// Why the files would be refused. Its offers are already part of the readings.
    std::optional<Error> question;
    Findings findings;
    Notes notes;
};

/// Shows how files are read, and rates nothing. `read` gives the ladder its files, as for a ladder
/// of its own, and does not finish it.
Result<ReadReport> read_files(const Request& request,
                              const std::function<Result<void>(Ladder&)>& read);

} // namespace kfactor
