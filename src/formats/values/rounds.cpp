#include "formats/values/rounds.hpp"

#include "formats/tables/vocabulary.hpp"
#include "formats/values/values.hpp"

namespace kfactor::detail {

int round_number(std::string_view text) {
    constexpr int most = 2000;
    if (const std::size_t space = text.find(' ');
        space != std::string_view::npos &&
        heading_of(text.substr(0, space)).topic == Topic::round) {
        text.remove_prefix(space + 1);
    }
    const int number = parse_digits(text.substr(0, text.find('.'))).value_or(0);
    return number <= most ? number : 0;
}

} // namespace kfactor::detail
