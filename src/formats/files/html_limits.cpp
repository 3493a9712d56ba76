#include "formats/files/html.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::detail {

namespace {

constexpr std::size_t most_tags = 500'000;
constexpr std::size_t deepest_nesting = 500;

/// A parser compares each attribute with those before it. So many steps take under a second.
constexpr std::uint64_t most_attribute_steps = 125'000'000;

/// Whether the element is empty, or ended by the next of its kind.
bool needs_no_end_tag(std::string_view tag) {
    return one_of(tag, {"br",     "hr",   "img",     "input", "meta",     "link", "col",
                        "area",   "wbr",  "source",  "p",     "li",       "dd",   "dt",
                        "option", "a",    "tbody",   "thead", "colgroup", "path", "circle",
                        "rect",   "line", "polygon", "use"});
}

std::string tag_name_in(std::string_view text) {
    text = text.substr(0, 32);
    return lower(text.substr(0, text.find_first_of(" \t\r\n/>")));
}

/// An HTML5 parser searches the open elements for each tag, as far back as the table's cell.
bool nests_too_deep(std::string_view html) {
    std::vector<std::string> open;
    for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at)) {
        const bool ends = html.substr(++at).starts_with('/');
        std::string tag = tag_name_in(html.substr(at + (ends ? 1 : 0)));
        if (one_of(tag, {"td", "th", "tr"})) {
            open.clear();
        } else if (ends) {
            if (const auto last = std::find(open.rbegin(), open.rend(), tag); last != open.rend()) {
                open.erase(last.base() - 1, open.end());
            }
        } else if (!tag.empty() && is_letter(tag.front()) && !needs_no_end_tag(tag)) {
            open.push_back(std::move(tag));
        }
        if (open.size() > deepest_nesting) {
            return true;
        }
    }
    return false;
}

struct TagSize {
    std::uint64_t attributes = 0;
    std::uint64_t name_bytes = 0;
    std::uint64_t bytes = 0;
};

/// Of the tag whose name the text begins with, by the states of HTML5's tokenizer.
TagSize size_of_tag(std::string_view text) {
    const auto after = [&](std::size_t at, auto is_passed) -> std::size_t {
        return std::find_if_not(text.begin() + std::min(at, text.size()), text.end(), is_passed) -
               text.begin();
    };
    const auto is_gap = [](char c) { return is_space(c) || c == '/'; };
    TagSize size;
    std::size_t at = after(after(0, [&](char c) { return !is_gap(c) && c != '>'; }), is_gap);
    for (; at < text.size() && text[at] != '>'; at = after(at, is_gap)) {
        const std::size_t end =
            after(at + 1, [&](char c) { return !is_gap(c) && c != '>' && c != '='; });
        ++size.attributes;
        size.name_bytes += end - at;
        at = after(end, is_space);
        if (text.substr(at).starts_with('=')) {
            at = after(at + 1, is_space);
            at = one_of(text.substr(at, 1), {"\"", "'"})
                     ? after(at + 1, [&](char c) { return c != text[at]; }) + 1
                     : after(at, [](char c) { return !is_space(c) && c != '>'; });
        }
    }
    size.bytes = at;
    return size;
}

/// Every "<" is taken for a tag, since what is a script or a comment depends on the tree.
bool has_too_many_attributes(std::string_view html) {
    constexpr std::uint64_t bytes_a_step = 16;
    std::uint64_t steps = 0;
    // A tag is also compared with those of its name that are still open, or merged into them.
    std::map<std::string, std::vector<std::uint64_t>> open;
    for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at)) {
        const bool ends = html.substr(++at).starts_with('/');
        const std::string_view rest = html.substr(at + (ends ? 1 : 0));
        if (rest.empty() || !is_letter(rest.front())) {
            continue;
        }
        const std::string tag = tag_name_in(rest);
        const TagSize size = size_of_tag(rest);
        std::uint64_t others = 0;
        const bool merges = one_of(tag, {"html", "body"});
        if (one_of(tag, {"td", "th", "tr"})) {
            std::erase_if(open, [](const auto& entry) { return entry.first != "html"; });
        } else if (merges || one_of(tag, {"b", "big", "code", "em", "font", "i", "s", "small",
                                          "strike", "strong", "tt", "u"})) {
            std::vector<std::uint64_t>& sums = open[merges ? "html" : tag];
            others = sums.empty() ? 0 : sums.back();
            if (!ends) {
                sums.push_back(others + size.attributes);
            } else if (!merges && !sums.empty()) {
                sums.pop_back();
            }
        }
        steps += size.bytes +
                 size.attributes * (size.attributes + others + size.name_bytes / bytes_a_step);
        if (steps > most_attribute_steps) {
            return true;
        }
    }
    return false;
}

} // namespace

Result<void> check_html(std::string name, std::string_view html) {
    constexpr std::string_view remedy =
        "Copy its table in a browser, and paste it into a text file.";
    if (html.size() > largest_html || std::cmp_greater(std::ranges::count(html, '<'), most_tags) ||
        nests_too_deep(html)) {
        return std::unexpected(error_at(
            std::move(name),
            fmt::format("The HTML is past the limit of {} MiB, {} tags or {} unclosed tags.",
                        largest_html >> 20, most_tags, deepest_nesting),
            std::string(remedy)));
    }
    if (has_too_many_attributes(html)) {
        return std::unexpected(error_at(
            std::move(name),
            "The HTML is past the limit on attributes: about 10000 in one tag, or fewer in many.",
            std::string(remedy)));
    }
    return {};
}

} // namespace kfactor::detail
