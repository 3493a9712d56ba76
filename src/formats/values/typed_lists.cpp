#include "formats/values/typed_lists.hpp"

#include "formats/values/results.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <iterator>

namespace kfactor::detail {
namespace {

/// "0,5" or "1,0" as a score, "1750,25" or "1,750" as a rating.
bool may_be_one_number(std::string_view piece) {
    const auto parts = split(piece, ',');
    if (parts.size() != 2 || !all_digits(parts[0]) || !all_digits(parts[1])) {
        return false;
    }
    return parse_score(piece) || (parts[0].size() >= 2 && parts[1].size() <= 2) ||
           (parts[0].size() == 1 && parts[0] != "0" && parts[1].size() == 3);
}

std::string_view without_outer_commas(std::string_view piece) {
    piece.remove_prefix(std::min(piece.find_first_not_of(','), piece.size()));
    return piece.substr(0, piece.find_last_not_of(',') + 1);
}

/// Where an item is missing between two commas or semicolons, or before the first.
std::size_t find_gap(std::string_view text) {
    bool expects_item = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool separator = text[at] == ',' || text[at] == ';';
        if (separator && expects_item) {
            return at;
        }
        expects_item = separator || (expects_item && is_space(text[at]));
    }
    return std::string_view::npos;
}

std::vector<std::string_view> items_of(std::string_view text) {
    std::vector<std::string_view> pieces;
    for (const std::string_view field : split(text, ';')) {
        for (const std::string_view word : words(field)) {
            if (const std::string_view piece = without_outer_commas(word); !piece.empty()) {
                pieces.push_back(piece);
            }
        }
    }
    const bool commas_are_decimal =
        pieces.size() == 1 ? pieces[0] == "0,5"
                           : std::ranges::all_of(pieces, [](std::string_view piece) {
                                 return !piece.contains(',') || may_be_one_number(piece);
                             });
    if (commas_are_decimal) {
        return pieces;
    }
    std::vector<std::string_view> items;
    for (const std::string_view piece : pieces) {
        std::ranges::copy(split(piece, ','), std::back_inserter(items));
    }
    return items;
}

} // namespace

std::vector<std::string_view> split_list_with_gaps(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(",; \t\r\n") + 1);
    std::vector<std::string_view> items;
    for (std::size_t gap = find_gap(text); gap != std::string_view::npos; gap = find_gap(text)) {
        std::ranges::copy(items_of(text.substr(0, gap)), std::back_inserter(items));
        items.emplace_back();
        text.remove_prefix(gap + 1);
    }
    std::ranges::copy(items_of(text), std::back_inserter(items));
    return items;
}

std::vector<std::pair<std::string, std::string>> split_named_values(std::string_view text) {
    std::vector<std::pair<std::string, std::string>> pairs;
    while (!trim(text).empty()) {
        // The name may itself be "=".
        text = trim(text);
        const std::size_t sign = text.find('=', 1);
        const std::size_t end = std::min(text.find_first_of(",;\n", sign), text.size());
        if (sign == std::string_view::npos) {
            pairs.emplace_back("", text);
        } else {
            pairs.emplace_back(trim(text.substr(0, sign)),
                               trim(text.substr(sign + 1, end - sign - 1)));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pairs;
}

std::vector<std::pair<std::string, std::string>> split_roles(std::string_view text) {
    if (text.contains('=')) {
        return split_named_values(text);
    }
    std::vector<std::pair<std::string, std::string>> roles;
    for (const std::string_view role : split_list_with_gaps(text)) {
        roles.emplace_back("", role);
    }
    return roles;
}

std::vector<std::string> split_at_bars(std::string_view text) {
    std::vector<std::string> names(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '|') {
            names.emplace_back();
        } else {
            at += text.substr(at).starts_with("\\|") ? 1U : 0U;
            names.back() += text[at];
        }
    }
    return names;
}

std::string joined_by_bars(std::span<const std::string> names) {
    std::string text;
    for (const std::string& name : names) {
        text.append(text.empty() ? "" : " | ").append(replace_all(name, "|", "\\|"));
    }
    return text;
}

} // namespace kfactor::detail
