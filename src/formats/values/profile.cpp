#include "formats/values/profile.hpp"

#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

std::string in_capitals(std::string_view text) {
    std::string capitals(trim(text));
    std::ranges::transform(capitals, capitals.begin(), [](char c) {
        return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    });
    return std::ranges::any_of(capitals, is_letter) ? capitals : "";
}

std::string title_from(std::string_view text) {
    std::string title = in_capitals(text);
    const std::string prefix = title.starts_with('W') ? "W" : "";
    for (const auto& [old, now] : {std::pair{"G", "GM"}, {"M", "IM"}, {"F", "FM"}, {"C", "CM"}}) {
        if (title == prefix + old) {
            return prefix + now;
        }
    }
    return title;
}

Sex sex_from(std::string_view text) {
    const std::string word = lower(trim(text));
    if (one_of(word, {"f", "w", "female", "woman"})) {
        return Sex::female;
    }
    return one_of(word, {"m", "male", "man"}) ? Sex::male : Sex::unknown;
}

} // namespace

bool is_title(std::string_view word) {
    return one_of(word, {"GM",  "IM",  "FM",  "CM", "WGM", "WIM", "WFM", "WCM", "AGM",
                         "AIM", "AFM", "ACM", "NM", "MK",  "I",   "II",  "III", "IV",
                         "g",   "m",   "f",   "c",  "wg",  "wm",  "wf",  "wc"});
}

Profile profile_from(std::string_view title, std::string_view federation, std::string_view sex) {
    return {title_from(title), in_capitals(federation), sex_from(sex)};
}

Result<std::string> read_title(std::string_view text) {
    if (one_of(lower(trim(text)), {"-", "–", "?", "0", "none"})) {
        return "";
    }
    std::string title = title_from(text);
    if (!is_title(title)) {
        return fail(fmt::format("{} is not a title.", quote(text)),
                    "Give GM, IM, FM, CM or one of the women's titles, or - for none.");
    }
    return title;
}

Result<std::string> read_federation(std::string_view text) {
    text = trim(text);
    if (one_of(lower(text), {"-", "–", "none", "?"})) {
        return std::string(text == "?" ? "" : no_federation);
    }
    if (text.size() != 3 || !std::ranges::all_of(text, is_letter)) {
        return fail(fmt::format("{} is not a federation.", quote(text)),
                    "Give FIDE's three letters, such as GER; - for none, or ? if it is unknown.");
    }
    return in_capitals(text);
}

Result<Sex> read_sex(std::string_view text) {
    if (const Sex sex = sex_from(text); sex != Sex::unknown) {
        return sex;
    }
    return fail(fmt::format("{} is not a sex.", quote(text)), "Give female or male.");
}

void complete(Profile& known, const Profile& more) {
    known.title = known.title.empty() ? more.title : known.title;
    known.federation = known.federation.empty() ? more.federation : known.federation;
    known.sex = known.sex == Sex::unknown ? more.sex : known.sex;
}

} // namespace kfactor::detail
