#include "formats/lists/fide_list.hpp"

#include "formats/cells.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {

namespace {

/// A player's fields as text, from either form of the list.
struct FideFields {
    std::string_view id;
    std::string_view name;
    std::string_view birth;
    std::array<std::string_view, 3> ratings;
    std::array<std::string_view, 3> ks;
    bool all_speeds = false;
    Profile profile;
};

Result<ListedPlayer> read_fide_player(const FideFields& fields) {
    std::array<ListedPlayer::OnList, 3> lists;
    for (std::size_t speed = 0; speed < lists.size(); ++speed) {
        KFACTOR_TRY(lists[speed].rating, read_rating(fields.ratings[speed]));
        if (lists[speed].rating && !fields.ks[speed].empty() && fields.ks[speed] != "0") {
            KFACTOR_TRY(lists[speed].k, read_k(fields.ks[speed]));
        }
    }
    return ListedPlayer{
        .id = player_id(fields.id),
        .name = tidy_name(fields.name),
        .player = {.rating = lists[0].rating, .k = lists[0].k, .birth_year = year_in(fields.birth)},
        .states_rating = true,
        .rapid = fields.all_speeds ? std::optional(lists[1]) : std::nullopt,
        .blitz = fields.all_speeds ? std::optional(lists[2]) : std::nullopt,
        .profile = fields.profile,
        .states_title = true};
}

/// How far a long list of titles, or a name beyond ASCII, has pushed the numbers to the right.
/// Nothing if they do not line up at any distance.
std::optional<std::size_t> shift_in(std::string_view row, const FideListLayout& layout) {
    const std::size_t first = layout.ratings[0].start;
    for (std::size_t shift = 0; shift < 60; ++shift) {
        const auto holds = [&](FideListLayout::Span span, std::size_t fewest, std::size_t most) {
            if (span.length == 0 || span.start + shift >= row.size()) {
                return true;
            }
            const std::string_view field = row.substr(span.start + shift, span.length);
            const std::string_view number = trim(field);
            const char before = row[span.start + shift - 1];
            return number.empty() ||
                   (!is_digit(before) && is_digit(field[0]) && all_digits(number) &&
                    (number == "0" || (number.size() >= fewest && number.size() <= most)));
        };
        if (std::ranges::all_of(layout.ratings, [&](auto span) { return holds(span, 3, 4); }) &&
            std::ranges::all_of(layout.ks, [&](auto span) { return holds(span, 1, 2); }) &&
            holds(layout.birth, 4, 4)) {
            return shift;
        }
        if (is_digit(row[std::min(first + shift, row.size() - 1)])) {
            break; // past the rating, another number could pass for it
        }
    }
    return std::nullopt;
}

void keep_fide_player(const FideFields& fields, std::size_t line, Roster& roster) {
    if (auto player = read_fide_player(fields)) {
        roster.players.push_back(std::move(*player));
    } else {
        roster.findings.damaged(line, player.error().message);
    }
}

} // namespace

std::optional<FideListLayout> fide_list_layout(std::string_view header) {
    const std::string lowered = lower(header.substr(0, 400));
    if (!lowered.starts_with("id number ") && !lowered.starts_with("id_number ")) {
        return std::nullopt;
    }
    FideListLayout layout;
    const auto headings = words(lowered);
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const std::string_view word = headings[index];
        const auto start = static_cast<std::size_t>(word.data() - lowered.data());
        const FideListLayout::Span span{
            start, index + 1 < headings.size()
                       ? static_cast<std::size_t>(headings[index + 1].data() - word.data())
                       : word.size()};
        const bool is_month =
            word.size() == 5 && parse_month_name(word.substr(0, 3)) && all_digits(word.substr(3));
        const std::size_t speed = std::string_view("srb").find(word[0]);
        for (const auto& [spellings, field] : {std::pair{"name", &layout.name},
                                               {"b-day born", &layout.birth},
                                               {"fed country", &layout.federation},
                                               {"sex", &layout.sex},
                                               {"tit title", &layout.title},
                                               {"wtit", &layout.womens_title}}) {
            *field = std::ranges::count(words(spellings), word) > 0 ? span : *field;
        }
        if (is_month) {
            const int year = *parse_digits(word.substr(3));
            layout.month = {year + (year < 70 ? 2000 : 1900), *parse_month_name(word.substr(0, 3))};
        }
        if (is_month || one_of(word, {"srtng", "rrtng", "brtng"})) {
            layout.ratings[is_month ? 0 : speed] = span;
        } else if (one_of(word, {"k", "sk", "rk", "bk"})) {
            layout.ks[word == "k" ? 0 : speed] = span;
        }
    }
    return layout.name.length > 0 && layout.ratings[0].length > 0 ? std::optional(layout)
                                                                  : std::nullopt;
}

void FideListReader::read(std::string_view text) {
    ++line_;
    if (!layout_) {
        layout_ = fide_list_layout(text);
        roster_.month = layout_ ? layout_->month : Date();
        return;
    }

    const auto field = [&](FideListLayout::Span span, std::size_t by) {
        return trim(text.substr(std::min(span.start + by, text.size()), span.length));
    };
    FideFields fields{.id = field({0, layout_->name.start}, 0),
                      .name = field(layout_->name, 0),
                      .all_speeds = layout_->ratings[1].length > 0};
    if (fields.id.empty() || !filter_.wants(fields.id, fields.name)) {
        return;
    }
    const auto shift = shift_in(text, *layout_);
    if (!shift) {
        roster_.findings.damaged(line_, "The numbers of this row are not under their headings.");
        return;
    }
    const std::size_t by = *shift;
    fields.birth = field(layout_->birth, by);
    // These stand before the list of titles, so only a name beyond ASCII can have moved them.
    const std::size_t past_name = std::min<std::size_t>(
        by, std::ranges::count_if(fields.name, [](char c) { return (c & 0xC0) == 0x80; }));
    fields.profile =
        profile_from(field(layout_->title, past_name), field(layout_->federation, past_name),
                     field(layout_->sex, past_name));
    add_title(fields.profile, field(layout_->womens_title, past_name));
    for (std::size_t speed = 0; speed < fields.ratings.size(); ++speed) {
        fields.ratings[speed] = field(layout_->ratings[speed], by);
        fields.ks[speed] = field(layout_->ks[speed], by);
    }
    keep_fide_player(fields, line_, roster_);
}

void FideListReader::feed(std::string_view chunk) {
    constexpr std::size_t longest_line = 1000;
    std::string& line = partial_line_;
    while (!chunk.empty()) {
        if (std::exchange(after_return_, false) && chunk.starts_with('\n')) {
            chunk.remove_prefix(1);
        }
        const std::string_view up_to_break =
            chunk.substr(0, longest_line).substr(0, chunk.substr(0, longest_line).find('\n'));
        const std::size_t end = std::min(up_to_break.find('\r'), up_to_break.size());
        line.append(chunk.substr(0, std::min(end, longest_line - line.size())));
        chunk.remove_prefix(end);
        if (chunk.starts_with('\n') || chunk.starts_with('\r')) {
            after_return_ = chunk[0] == '\r';
            chunk.remove_prefix(1);
            finish();
        }
    }
}

void FideListReader::finish() {
    read(partial_line_);
    partial_line_.clear();
}

void FideXmlReader::element(std::string_view name, std::string_view text, std::size_t line) {
    constexpr std::array<std::string_view, 13> names{
        "fideid",  "name",    "birthday", "rating", "rapid_rating", "blitz_rating", "k",
        "rapid_k", "blitz_k", "country",  "sex",    "title",        "w_title"};
    if (const auto known = std::ranges::find(names, name); known != names.end()) {
        texts_[known - names.begin()] = trim(text);
        all_speeds_ = all_speeds_ || name == "rapid_rating";
    } else if (name == "player") {
        const auto& [id, full_name, birth, standard, rapid, blitz, k, rapid_k, blitz_k, country,
                     sex, title, womens_title] = texts_;
        if (filter_.wants(id, full_name)) {
            keep_fide_player({id,
                              full_name,
                              birth,
                              {standard, rapid, blitz},
                              {k, rapid_k, blitz_k},
                              all_speeds_,
                              profile_from(title + ' ' + womens_title, country, sex)},
                             line, roster_);
        }
        std::ranges::for_each(texts_, [](std::string& old) { old.clear(); });
    }
}

} // namespace kfactor::detail
