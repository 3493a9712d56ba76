#include "formats/cells.hpp"
#include "formats/game_facts.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace kfactor::detail {
namespace {

struct EcoRange {
    std::string_view first; ///< It ends where the next begins.
    std::string_view family;
};

/// A code that is shared by unrelated openings has no family.
constexpr auto eco_ranges = std::to_array<EcoRange>({
    {"A00", ""},
    {"A01", "Nimzo-Larsen Attack"},
    {"A02", "Bird Opening"},
    {"A04", "Réti Opening"},
    {"A07", "King's Indian Attack"},
    {"A09", "Réti Opening"},
    {"A10", "English Opening"},
    {"A40", "Queen's Pawn Game"},
    {"A43", "Benoni Defense"},
    {"A45", "Indian Defense"},
    {"A53", "Old Indian Defense"},
    {"A56", "Benoni Defense"},
    {"A57", "Benko Gambit"},
    {"A60", "Benoni Defense"},
    {"A80", "Dutch Defense"},
    {"B00", ""},
    {"B01", "Scandinavian Defense"},
    {"B02", "Alekhine Defense"},
    {"B06", "Modern Defense"},
    {"B07", "Pirc Defense"},
    {"B10", "Caro-Kann Defense"},
    {"B20", "Sicilian Defense"},
    {"C00", "French Defense"},
    {"C20", "King's Pawn Game"},
    {"C21", "Center Game"},
    {"C23", "Bishop's Opening"},
    {"C25", "Vienna Game"},
    {"C30", "King's Gambit"},
    {"C31", "King's Gambit Declined"},
    {"C33", "King's Gambit Accepted"},
    {"C40", "King's Knight Opening"},
    {"C41", "Philidor Defense"},
    {"C42", "Petrov's Defense"},
    {"C44", "King's Pawn Game"},
    {"C45", "Scotch Game"},
    {"C46", "Three Knights Opening"},
    {"C47", "Four Knights Game"},
    {"C50", "Italian Game"},
    {"C60", "Ruy Lopez"},
    {"D00", "Queen's Pawn Game"},
    {"D06", "Queen's Gambit Declined"},
    {"D10", "Slav Defense"},
    {"D20", "Queen's Gambit Accepted"},
    {"D30", "Queen's Gambit Declined"},
    {"D32", "Tarrasch Defense"},
    {"D35", "Queen's Gambit Declined"},
    {"D43", "Semi-Slav Defense"},
    {"D50", "Queen's Gambit Declined"},
    {"D70", "Grünfeld Defense"},
    {"E00", "Indian Defense"},
    {"E01", "Catalan Opening"},
    {"E10", "Indian Defense"},
    {"E11", "Bogo-Indian Defense"},
    {"E12", "Queen's Indian Defense"},
    {"E20", "Nimzo-Indian Defense"},
    {"E60", "King's Indian Defense"},
});

/// Names that differ between the sources, each with the family's; or that have no code of their
/// own.
constexpr auto other_names = std::to_array<std::array<std::string_view, 2>>({
    {"Alapin Sicilian Defense", "Sicilian Defense"},
    {"Closed Sicilian Defense", "Sicilian Defense"},
    {"Giuoco Piano Game", "Italian Game"},
    {"Two Knights Defense", "Italian Game"},
    {"Evans Gambit", "Italian Game"},
    {"Ruy Lopez Opening", "Ruy Lopez"},
    {"Spanish Game", "Ruy Lopez"},
    {"Russian Game", "Petrov's Defense"},
    {"Petroff Defense", "Petrov's Defense"},
    {"Indian Game", "Indian Defense"},
    {"Budapest Gambit", "Indian Defense"},
    {"Old Benoni Defense", "Benoni Defense"},
    {"Modern Benoni Defense", "Benoni Defense"},
    {"Nimzowitsch Larsen Attack", "Nimzo-Larsen Attack"},
    {"Zukertort Opening", "Réti Opening"},
    {"Gruenfeld Defense", "Grünfeld Defense"},
    {"Neo Grunfeld Defense", "Grünfeld Defense"},
    {"QGD", "Queen's Gambit Declined"},
    {"QGA", "Queen's Gambit Accepted"},
    {"Queen's Gambit", "Queen's Gambit"},
    {"Van't Kruijs Opening", "Van't Kruijs Opening"},
    {"Anderssen's Opening", "Anderssen's Opening"},
    {"Owen Defense", "Owen Defense"},
    {"Richter-Veresov Attack", "Richter-Veresov Attack"},
    {"Blackmar-Diemer Gambit", "Blackmar-Diemer Gambit"},
    {"King's Fianchetto Opening", "Hungarian Opening"},
    {"King's Pawn Opening", "King's Pawn Game"},
    {"Queen's Pawn Opening", "Queen's Pawn Game"},
    {"Undefined", ""},
    {"Unknown", ""},
});

bool is_kind_of_opening(std::string_view word) {
    return one_of(lower(word), {"defense", "opening", "game", "gambit", "attack", "system"});
}

/// The words up to "Defense" or the like, without what an address cannot hold.
std::string plain_family(std::string_view name) {
    name.remove_prefix(name.contains("://") ? name.rfind('/') + 1 : 0);
    std::string text(
        name.substr(0, std::min<std::size_t>(name.find_first_of(":,;(?0123456789"), 80)));
    for (const auto& [from, to] : {std::pair{"'", ""},
                                   {"’", ""},
                                   {".", ""},
                                   {"-", " "},
                                   {"ü", "u"},
                                   {"é", "e"},
                                   {"á", "a"},
                                   {"ö", "o"},
                                   {"efence", "efense"}}) {
        if (text.contains(from)) {
            text = replace_all(text, from, to);
        }
    }
    std::string family;
    bool is_complete = false;
    for (const std::string_view word : words(text)) {
        if (is_complete && !one_of(lower(word), {"accepted", "declined"})) {
            break;
        }
        family.append(family.empty() ? "" : " ").append(word);
        is_complete = is_complete || is_kind_of_opening(word);
    }
    return family;
}

/// Equal for "Bird's Opening" and "Bird Opening".
std::string family_key(std::string_view plain) {
    return heading_key(replace_all(std::string(plain) + " ", "s ", " "));
}

/// Each family by its names, and by those without their last word, as in "Sicilian".
std::map<std::string, std::string_view> families_by_key() {
    std::map<std::string, std::string_view> families;
    const auto add = [&](std::string_view name, std::string_view family) {
        const std::string plain = plain_family(name);
        families[family_key(plain)] = family;
        if (const std::size_t space = plain.rfind(' ');
            space != std::string::npos && is_kind_of_opening(plain.substr(space + 1)) &&
            !plain.ends_with("s Gambit")) {
            families.emplace(family_key(plain.substr(0, space)), family);
        }
    };
    for (const EcoRange& range : eco_ranges) {
        add(range.family, range.family);
    }
    for (const auto& [name, family] : other_names) {
        add(name, family);
    }
    return families;
}

std::string family_named(std::string_view name) {
    static const auto families = families_by_key();
    std::string plain = plain_family(name);
    // Without a word such as "Defense", the name may go on to a line: "Sicilian Najdorf".
    const bool may_go_on = std::ranges::none_of(words(plain), is_kind_of_opening);
    for (std::string_view start = plain; !start.empty();
         start = start.substr(0, may_go_on && start.contains(' ') ? start.rfind(' ') : 0)) {
        if (const auto known = families.find(family_key(start)); known != families.end()) {
            return std::string(known->second);
        }
    }
    return plain;
}

} // namespace

std::string opening_family(const GameRecord& game) {
    std::string family = game.opening_name.empty() ? "" : family_named(game.opening_name);
    const std::string_view code = game.eco.substr(0, 3);
    if (family.empty() && code.size() == 3 && code[0] >= 'A' && code[0] <= 'E' &&
        all_digits(code.substr(1))) {
        family =
            std::prev(std::ranges::upper_bound(eco_ranges, code, {}, &EcoRange::first))->family;
    }
    return family;
}

} // namespace kfactor::detail
