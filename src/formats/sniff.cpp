#include "formats/lists/fide_list.hpp"
#include "formats/readers.hpp"
#include "formats/sites/site_games.hpp"
#include "kfactor/formats/document.hpp"
#include "model/text.hpp"

#include <map>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

bool looks_like_pgn(std::string_view text) {
    for (const std::string_view tag : {"[Event", "[White", "[Result"}) {
        for (std::size_t at = text.find(tag); at != std::string_view::npos;
             at = text.find(tag, at + 1)) {
            const std::string_view value = trim(text.substr(at + tag.size(), 16));
            // PGN inside a cell of a CSV file has its quotes doubled.
            if (value.starts_with('"') && !value.starts_with("\"\"")) {
                return true;
            }
        }
    }
    return false;
}

/// The separator that divides most lines into the same number of cells.
char guess_separator(std::string_view text) {
    if (lower(text.substr(0, 4)) == "sep=" && text.size() > 4) { // Excel's hint
        return text[4];
    }
    char best = ',';
    std::pair<int, int> best_support;
    for (const char separator : {'\t', ';', '|', ','}) {
        std::map<int, int> lines_with;
        int count = 0;
        bool quoted = false;
        char last = '\n';
        for (const char c : text.substr(0, 20'000)) {
            const bool starts_cell = std::string_view("\n\r\t;|,\" ").contains(last);
            quoted = c == '"' ? !quoted && starts_cell : quoted;
            count += c == separator && !quoted ? 1 : 0;
            if ((c == '\n' || c == '\r') && !quoted) {
                ++lines_with[std::exchange(count, 0)];
            }
            last = c;
        }
        ++lines_with[count];
        lines_with.erase(0);
        for (const auto& [separators, lines] : lines_with) {
            // Names and decimals hold commas too, so a tie goes to the other separator.
            const std::pair support{lines, separator == ',' ? 0 : separators};
            if (support > best_support) {
                best_support = support;
                best = separator;
            }
        }
    }
    return best;
}

} // namespace

Shape sniff(std::string_view start) {
    start = start.substr(0, std::size_t{256} << 10);
    if (looks_like_json(start)) {
        return {is_site_json(start) ? Shape::Kind::pgn : Shape::Kind::lines};
    }
    const std::string opening = lower(trim(start).substr(0, 4096));
    if (opening.starts_with('<') && opening.contains("<playerslist")) {
        return {Shape::Kind::fide_xml};
    }
    if (opening.starts_with('<') || opening.contains("<html")) {
        return {Shape::Kind::markup};
    }
    if (looks_like_pgn(start)) {
        return {Shape::Kind::pgn};
    }
    if (fide_list_layout(trim(start).substr(0, trim(start).find_first_of("\r\n")))) {
        return {Shape::Kind::fide_list};
    }

    const auto lines = text_document("", start);
    const Format* format = lines ? format_of(*lines) : nullptr;
    if (format != nullptr && format->pasteable) {
        return {Shape::Kind::lines};
    }
    return {Shape::Kind::delimited, guess_separator(start)};
}

} // namespace kfactor
