#include "formats/values/dates.hpp"
#include "model/unicode.hpp"

#include <array>
#include <string>

namespace kfactor::detail {

std::optional<int> parse_month_name(std::string_view text) {
    constexpr std::array<std::u32string_view, 12> names{
        U" january januari janner enero janvier gennaio janeiro styczen stycznia январь января",
        U" february februari febrero fevrier febbraio fevereiro luty lutego февраль февраля",
        U" march marz maerz mrz marzo mars marts maart mrt marco marzec marca марта",
        U" april abril avril aprile kwiecien kwietnia апрель апреля",
        U" may mayo maggio mei maio maja май мая",
        U" june junio juin giugno junho czerwiec czerwca июнь июня",
        U" july julio juillet luglio julho lipiec lipca июль июля",
        U" augustus augusti agosto aout sierpien sierpnia августа",
        U" september septiembre septembre settembre setembro wrzesien wrzesnia сентябрь сентября",
        U" october oktober octubre octobre ottobre outubro pazdziernika октябрь октября",
        U" november noviembre novembre novembro listopada ноябрь ноября",
        U" december dezember desember diciembre decembre dicembre dezembro grudzien grudnia "
        U"декабрь декабря"};
    if (text.size() < 3) {
        return std::nullopt;
    }
    const std::u32string start = U' ' + without_accents(folded(text));
    std::optional<int> found;
    for (std::size_t month = 0; start.size() > 3 && month < names.size(); ++month) {
        if (names[month].contains(start)) {
            if (found) { // "jui" may be June or July
                return std::nullopt;
            }
            found = static_cast<int>(month) + 1;
        }
    }
    return found;
}

} // namespace kfactor::detail
