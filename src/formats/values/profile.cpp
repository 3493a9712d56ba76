#include "formats/values/profile.hpp"

#include "model/failure.hpp"
#include "model/federations.hpp"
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
    Profile profile{.federation = current_code(in_capitals(federation)), .sex = sex_from(sex)};
    const std::string titles = replace_all(title, "/", " ");
    for (const std::string_view word : words(titles)) {
        add_title(profile, word);
    }
    return profile;
}

void add_title(Profile& profile, std::string_view text) {
    std::string title = title_from(text);
    if (title.empty() || title == profile.title) {
        return;
    }
    if (title.starts_with('W') && !profile.title.empty()) {
        profile.womens_title = std::move(title);
        return;
    }
    profile.womens_title = profile.title.starts_with('W') ? profile.title : profile.womens_title;
    profile.title = std::move(title);
}

std::string federation_in(std::string_view place) {
    const std::size_t end = place.find_last_not_of(" )") + 1;
    const std::size_t start = end - std::min<std::size_t>(end, 3);
    const std::string code = current_code(std::string(place.substr(start, end - start)));
    const bool stands_alone = start == 0 || !is_letter(place[start - 1]);
    return stands_alone && code != "FID" && is_federation_code(code) ? code : "";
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
    return current_code(in_capitals(text));
}

Result<Sex> read_sex(std::string_view text) {
    if (const Sex sex = sex_from(text); sex != Sex::unknown) {
        return sex;
    }
    return fail(fmt::format("{} is not a sex.", quote(text)), "Give female or male.");
}

void complete(Profile& known, const Profile& more) {
    if (known.title.empty()) {
        known.title = more.title;
        known.womens_title = more.womens_title;
    }
    known.federation = known.federation.empty() ? more.federation : known.federation;
    known.sex = known.sex == Sex::unknown ? more.sex : known.sex;
}

} // namespace kfactor::detail
