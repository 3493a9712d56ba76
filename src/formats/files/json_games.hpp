#pragma once

#include "formats/files/json_table.hpp"

namespace kfactor::detail {

/// Finds the games among a tree's values, and surveys them. The table's notes say which were
/// taken. Where none are known, it is the likeliest table, for the user to name its columns.
Result<JsonTable> find_json_games(const JsonNode& root);

/// If the tree is a table by columns, as pandas writes it, adds its rows to `rows` as objects.
bool turn_json_columns(const JsonNode& root, JsonTree& rows);

} // namespace kfactor::detail
