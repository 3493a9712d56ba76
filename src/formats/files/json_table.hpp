#pragma once

#include "formats/files/json_columns.hpp"
#include "formats/files/json_tree.hpp"

#include <cstddef>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::detail {

using JsonRowHandler =
    std::function<Result<void>(std::size_t line, std::span<const std::string_view> cells)>;

/// From a list to its items, or from an object to a family of its members that are alike.
struct JsonStep {
    using Families = std::map<std::string, std::size_t, std::less<>>;

    JsonNode::Kind kind = JsonNode::Kind::object; ///< Of what it leads to.
    std::shared_ptr<const Families> families;     ///< By key. Null in a list.
    std::size_t family = 0;
    std::string key;       ///< The first of the family.
    bool is_keyed = false; ///< The keys are data, such as ids or dates.

    /// Whether the item or member is one of those meant, be it of the right kind or not.
    bool means(const JsonNode& node) const;
};

/// From a tree's root to its games.
using JsonPath = std::vector<JsonStep>;

/// The games at the end of a path as rows: their own values, then those of the groups around them.
class JsonTable {
public:
    explicit JsonTable(JsonPath path) : path_(std::move(path)), groups_(path_.size()) {}

    /// Learns the columns from the first `most` games.
    Result<void> survey(const JsonNode& root,
                        std::size_t most = std::numeric_limits<std::size_t>::max());

    /// Empty for games that are lists, of which the first may be the header.
    std::span<const std::string> header() const;

    /// How many columns come from the games themselves.
    std::size_t own_width() const { return columns_.headings().size(); }

    /// Hands over the first `most` games of this tree or a later one.
    Result<void> read(const JsonNode& root, const JsonRowHandler& handle,
                      std::size_t most = std::numeric_limits<std::size_t>::max());

    /// Whether rows are numbered by counting them, since several games stand on one line.
    bool counts_games() const { return shares_lines_; }

    Notes notes;

private:
    /// A value that is shared by all games within a group.
    struct GroupKey {
        std::string sample;
        std::optional<std::size_t> column;
    };
    struct Level {
        std::map<std::string, GroupKey, std::less<>> keys;
        std::size_t count = 0; ///< Of the groups in the survey.
    };
    using Visit = std::function<bool(const JsonNode& game)>;

    bool walk(const JsonNode& node, std::size_t depth, const Visit& visit);
    void share(std::size_t depth, std::string_view key, std::string_view text);
    void share_values(const JsonNode& group, std::size_t depth);
    void take_header(const JsonNode& group);
    std::string group_heading(std::size_t depth, std::string_view key) const;
    void add_group_columns();
    Result<void> report_late_keys(std::size_t line);

    JsonPath path_;
    JsonColumns columns_;
    std::vector<Level> groups_;
    std::vector<std::string> headings_;
    std::vector<std::string> header_beside_;                       ///< Of games that are lists.
    std::vector<std::pair<std::size_t, std::string_view>> shared_; ///< Columns and their values.
    std::vector<std::string> late_keys_;
    bool is_surveyed_ = false;
    bool shares_lines_ = false;
    bool has_told_of_late_key_ = false;
    bool has_told_of_stray_ = false;
    std::size_t rows_ = 0;
};

} // namespace kfactor::detail
