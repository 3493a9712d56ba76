#pragma once

#include "formats/cells.hpp"
#include "formats/tables/vocabulary.hpp"
#include "kfactor/model/tournament.hpp"

#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

// The columns of a table with a row for each player: a list, a crosstable, or a card's opponents.
namespace kfactor::detail {

class PlayerColumns {
public:
    explicit PlayerColumns(const Cells& header);

    /// For headings in an unknown language: finds the name, rating and federation by their values,
    /// among the columns before `end`.
    void complete_by_shape(std::span<const Cells> rows, std::size_t end);

    const std::vector<Heading>& headings() const { return headings_; }

    /// The surest column with that meaning.
    std::optional<std::size_t> find(Topic topic) const;

    std::string_view in(std::span<const std::string_view> cells, Topic topic) const {
        return cell_at(cells, find(topic).value_or(cells.size()));
    }

    /// The ratings that an event is rated with: the international ones if there are two kinds.
    std::optional<std::size_t> event_rating() const;

    bool event_rating_is(Topic topic) const { return find(topic) && find(topic) == event_rating(); }

    /// Warns if the ratings were found by their values alone.
    void doubt_rating(Notes& notes) const;

    /// The name, id, profile and team in a row.
    Entrant entrant(std::span<const std::string_view> cells) const;

private:
    void set(std::size_t column, Topic topic);

    std::vector<std::string> header_;
    std::vector<Heading> headings_;
    std::map<Topic, std::size_t> surest_;
    bool rating_by_shape_ = false;
};

/// The first of the rows that begin with a number, which are enough to show the columns' shapes.
std::vector<Cells> numbered_rows(std::span<const Row> rows);

/// Papi marks a rating as FIDE's (F), estimated (E) or national (N; R and B for rapid and blitz).
/// Others star one that is not official. The mark is a space if there is none.
std::pair<std::string_view, char> rating_and_mark(std::string_view cell);

/// Whether the cell is a chess rating, or the 0 of a player without one.
bool looks_like_rating(std::string_view cell);

/// Three capitals.
bool looks_like_federation(std::string_view cell);

} // namespace kfactor::detail
