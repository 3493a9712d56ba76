#include "jobs/options/items.hpp"

#include "formats/tables/role.hpp"
#include "formats/tables/words.hpp"
#include "formats/values/typed_lists.hpp"
#include "formats/values/values.hpp"
#include "jobs/options/ranges.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace kfactor::detail {
namespace {

std::vector<OptionItem> as_items(std::span<const std::string_view> texts) {
    std::vector<OptionItem> items;
    for (const std::string_view text : texts) {
        items.push_back({std::string(text)});
    }
    return items;
}

std::vector<std::string> names_among(Items items) {
    std::vector<std::string> names;
    for (const OptionItem& item : items) {
        if (!trim(item.text).empty()) {
            names.emplace_back(trim(item.text));
        }
    }
    return names;
}

NamedValues named_values(Items items) {
    NamedValues pairs;
    for (const auto& [text, key] : items) {
        if (key.empty() && text.contains('=')) {
            std::ranges::move(split_named_values(text), std::back_inserter(pairs));
        } else {
            pairs.emplace_back(trim(key), trim(text));
        }
    }
    return pairs;
}

/// Only differences matter in a fit, so its zero may lie anywhere.
Result<double> read_anchors_rating(std::string_view text) {
    return read_number(text, -100'000, 100'000);
}

} // namespace

OptionItems one_item(std::string_view text) {
    return as_items({&text, 1});
}

OptionItems split_typed_list(std::string_view text) {
    return as_items(split_list_with_gaps(text));
}

OptionItems split_conditions(std::string_view text) {
    const std::string list = replace_all(trim(text), "\n", ";");
    const auto pieces = split(list, ';');
    const bool are_conditions =
        std::ranges::all_of(pieces, [](auto piece) { return piece.contains('='); });
    return are_conditions ? as_items(pieces) : one_item(text);
}

OptionItems split_players(std::string_view text) {
    const std::vector<std::string> names = split_at_bars(text);
    return as_items(std::vector<std::string_view>(names.begin(), names.end()));
}

OptionItems split_present(std::string_view text) {
    const std::string list = replace_all(replace_all(trim(text), "\n", "|"), ";", "|");
    return as_items(split(list, list.contains('|') ? '|' : ','));
}

OptionItems split_aliases(std::string_view text) {
    std::vector<OptionItem> items;
    const std::string list = replace_all(text, "\n", ";");
    for (const std::string_view item : split(list, ';')) {
        if (const auto sides = split(item, '='); sides.size() == 2) {
            items.push_back({.text = std::string(sides[1]), .key = std::string(sides[0])});
        } else if (!trim(item).empty()) {
            items.push_back({std::string(item)});
        }
    }
    return items;
}

OptionItems split_anchor(std::string_view text) {
    const std::size_t sign = std::min(text.rfind('='), text.size());
    return std::vector<OptionItem>{
        {.text = std::string(text.substr(std::min(sign + 1, text.size()))),
         .key = std::string(text.substr(0, sign))}};
}

Result<void> apply_columns(Items items, Request& request) {
    request.file.columns = items.size() == 1 && items[0].key.empty() ? split_roles(items[0].text)
                                                                     : named_values(items);
    return check_columns(request);
}

Result<void> apply_words(Items items, Request& request) {
    request.file.words = named_values(items);
    return check_words(request);
}

Result<void> apply_where(Items items, Request& request) {
    for (const auto& [text, key] : items) {
        const std::size_t sign = key.empty() ? text.find('=') : 0;
        if (sign == std::string::npos || (key.empty() && sign == 0)) {
            return fail(fmt::format("{} is not a condition.", quote(text)), "Write heading=value.");
        }
        request.file.where.emplace_back(trim(key.empty() ? text.substr(0, sign) : key),
                                        trim(key.empty() ? text.substr(sign + 1) : text));
    }
    return {};
}

Result<void> apply_players(Items items, Request& request) {
    request.listing.players = names_among(items);
    return {};
}

Result<void> apply_retired(Items items, Request& request) {
    request.listing.retired = names_among(items);
    return {};
}

Result<void> apply_present(Items items, Request& request) {
    request.ladder.present = names_among(items);
    return {};
}

Result<void> apply_aliases(Items items, Request& request) {
    for (const auto& [name, spelling] : items) {
        if (trim(name).empty() || trim(spelling).empty()) {
            return fail(fmt::format("{} is not an alias.", quote(trim(spelling + name))),
                        "Write spelling=name, with a semicolon between two.");
        }
        request.file.aliases.emplace_back(trim(spelling), trim(name));
    }
    return {};
}

Result<void> apply_anchor(Items items, Request& request) {
    if (items.size() > 1) {
        return fail("Only one player can be pinned.", "Give one name and rating.");
    }
    request.fit.anchor = trim(items.front().key);
    if (request.fit.anchor.empty()) {
        return fail("The anchor has no name.", "Write name=rating.");
    }
    if (const std::string_view rating = trim(items.front().text); !rating.empty()) {
        KFACTOR_TRY(request.fit.anchor_rating, read_anchors_rating(rating));
    }
    return {};
}

Result<void> check_columns(const Request& request) {
    const NamedValues& columns = request.file.columns;
    for (const auto& [heading, role] : columns) {
        KFACTOR_CHECK(read_role(role));
        if (heading.empty() != columns.front().first.empty()) {
            return fail(fmt::format("{} is not given as the other roles are.", quote(role)),
                        "Write heading=role for each, or only roles in the order of the columns.");
        }
    }
    return {};
}

Result<void> check_words(const Request& request) {
    for (const auto& [word, meaning] : request.file.words) {
        if (word.empty()) {
            return fail(fmt::format("{} has no meaning beside it.", quote(meaning)),
                        "Write V=win, N=draw, D=loss.");
        }
        KFACTOR_CHECK(read_meaning(meaning));
    }
    return {};
}

Result<void> check_anchor(const Request& request) {
    return check_value(request.fit.anchor_rating, read_anchors_rating);
}

} // namespace kfactor::detail
