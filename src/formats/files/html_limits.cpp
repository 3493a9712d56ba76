#include "formats/files/signature.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::detail {

namespace {

constexpr std::size_t most_tags = 500'000;
constexpr std::size_t deepest_nesting = 500;

/// Whether the element is empty, or ended by the next of its kind.
bool needs_no_end_tag(std::string_view tag) {
    return one_of(tag, {"br",     "hr",   "img",     "input", "meta",     "link", "col",
                        "area",   "wbr",  "source",  "p",     "li",       "dd",   "dt",
                        "option", "a",    "tbody",   "thead", "colgroup", "path", "circle",
                        "rect",   "line", "polygon", "use"});
}

/// An HTML5 parser searches the open elements for each tag, as far back as the table's cell.
bool nests_too_deep(std::string_view html) {
    std::vector<std::string> open;
    for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at)) {
        const bool ends = html.substr(++at).starts_with('/');
        const std::string_view rest = html.substr(at + (ends ? 1 : 0), 32);
        std::string tag = lower(rest.substr(0, rest.find_first_of(" \t\r\n/>")));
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

} // namespace

Result<void> check_html(std::string name, std::string_view html) {
    if (html.size() > largest_html || std::cmp_greater(std::ranges::count(html, '<'), most_tags) ||
        nests_too_deep(html)) {
        return std::unexpected(error_at(
            std::move(name),
            fmt::format("The HTML is past the limit of {} MiB, {} tags or {} unclosed tags.",
                        largest_html >> 20, most_tags, deepest_nesting),
            "Copy its table in a browser, and paste it into a text file."));
    }
    return {};
}

} // namespace kfactor::detail
