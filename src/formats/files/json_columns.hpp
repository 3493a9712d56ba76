#pragma once

#include "formats/files/json_tree.hpp"
#include "kfactor/model/notes.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail {

/// Flattens games into cells. A nested value is headed by its path, as in "white.name" or
/// "players.2".
class JsonColumns {
public:
    /// Learns the keys of a game.
    void survey(const JsonNode& game) { survey(game, 0); }

    /// Ends the survey. Long lists, such as the moves, are left out with a note.
    Result<void> settle(Notes& notes);

    const std::vector<std::string>& headings() const { return headings_; }

    /// The first value of each column.
    const std::vector<std::string>& samples() const { return samples_; }

    /// Puts the game's values into their cells, and adds the headings of those that have none.
    void fill(const JsonNode& game, std::span<std::string_view> cells,
              std::vector<std::string>& unknown) const {
        fill(game, 0, cells, unknown);
    }

private:
    struct Key {
        std::string name;
        std::size_t parent = 0;
        std::map<std::string, std::size_t, std::less<>> within;
        std::size_t most_items = 0;
        std::size_t width = 0;             ///< The columns in and under it.
        std::optional<std::string> sample; ///< If it ever has a plain value.
        std::optional<std::size_t> column;
        bool is_left_out = false;
        bool marks_winner = false; ///< True or false, which become a score.
    };

    void survey(const JsonNode& node, std::size_t key);
    void fill(const JsonNode& node, std::size_t key, std::span<std::string_view> cells,
              std::vector<std::string>& unknown) const;
    std::string heading_at(std::size_t key) const;
    bool is_about_sides(std::size_t key) const;
    std::string heading_as_side(std::size_t key, std::size_t list) const;
    bool lists_sides(std::size_t key) const;
    bool try_as_sides(std::span<const std::size_t> lists);
    void number_sides();

    std::vector<Key> keys_{1}; ///< The game itself, then each after its parent.
    std::vector<std::string> headings_;
    std::vector<std::string> samples_;
};

/// What a key in the plural would head in the singular: "rounds" is "round".
std::string_view singular_heading(std::string_view key);

} // namespace kfactor::detail
