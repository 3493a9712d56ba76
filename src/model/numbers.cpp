#include "kfactor/model/numbers.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor {

std::string show_number(double value, int decimals) {
    if (std::abs(value) < 1e9 && value == static_cast<int>(value)) {
        return std::to_string(static_cast<int>(value));
    }
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string show_change(double value, int decimals) {
    const std::string text = fmt::format("{:+.{}f}", value, decimals);
    return text.find_first_of("123456789") == std::string::npos ? text.substr(1) : text;
}

std::string show_points(double value) {
    const double whole = std::floor(value);
    if (value == whole) {
        return show_number(whole);
    }
    return (whole == 0 ? "" : show_number(whole)) + "½";
}

} // namespace kfactor
