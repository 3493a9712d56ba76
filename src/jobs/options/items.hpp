#pragma once

#include "jobs/options/option_table.hpp"

// How the text of an option with several values is cut into items, and where those go.
namespace kfactor::detail {

using OptionItems = Result<std::vector<OptionItem>>;

OptionItems one_item(std::string_view text);
OptionItems split_typed_list(std::string_view text);

/// "Game=Tiles; Place=Home".
OptionItems split_conditions(std::string_view text);

/// "Ann|Bob". A bar in a name has a backslash before it.
OptionItems split_players(std::string_view text);

/// "Ann, Bob". A comma parts two names only where nothing else does: "Polgar, Judit" is one.
OptionItems split_present(std::string_view text);

/// "Bob=Robert; Rob=Robert".
OptionItems split_aliases(std::string_view text);

/// "Old=2000", or only the name.
OptionItems split_anchor(std::string_view text);

Result<void> apply_columns(Items items, Request& request);
Result<void> apply_words(Items items, Request& request);
Result<void> apply_where(Items items, Request& request);
Result<void> apply_players(Items items, Request& request);
Result<void> apply_retired(Items items, Request& request);
Result<void> apply_present(Items items, Request& request);
Result<void> apply_aliases(Items items, Request& request);
Result<void> apply_anchor(Items items, Request& request);

Result<void> check_columns(const Request& request);
Result<void> check_words(const Request& request);
Result<void> check_anchor(const Request& request);

} // namespace kfactor::detail
