#pragma once

#include "formats/tables/vocabulary.hpp"
#include "kfactor/formats/document.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// The lines of a label and a value with which a chess-results.com card begins. They have the same
// order in every language: name, title, starting rank, ratings, ... federation, ids, year of birth.
namespace kfactor::detail::card {

/// The index of the line with the player's name; the number of rows if none has that shape.
std::size_t start_of_facts(std::span<const Row> rows);

class Facts {
public:
    /// Takes the rows above the table of rounds.
    explicit Facts(std::span<const Row> rows);

    std::optional<std::string_view> find(Topic topic) const;

    std::string_view text(Topic topic) const { return find(topic).value_or(""); }

private:
    void complete_by_order(std::span<const Row> rows);

    std::map<Topic, std::string> values_;
};

} // namespace kfactor::detail::card
