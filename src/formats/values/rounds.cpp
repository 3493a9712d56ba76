#include "formats/values/rounds.hpp"

#include "formats/tables/vocabulary.hpp"
#include "formats/values/values.hpp"
#include "model/playing_order.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::detail {
namespace {

constexpr int most_rounds = 2000;
constexpr int qualifying_stage = 1;
constexpr int bronze_stage = final_stage - 1;
constexpr int largest_draw = 1024;

/// A word that ends in a space is whole; any other may go on. The first line that fits is taken.
constexpr std::array<std::pair<int, std::u32string_view>, 10> stage_words{{
    {qualifying_stage, U"q |qr |qual|kwali|prelim|clasif|previa|квалиф|отбор"},
    {group_stage, U"rr |robin|group|grup|groep|pool|poule|giron|vorrunde|групп"},
    {bronze_stage, U"br |bronz|bronc|braz|third place|rd place|place |platz|klein|petite|finalina|"
                   U"puesto|lugar|posto|plaats|miejsce|бронз|место"},
    {stage_of_last(64), U"trente|treintaidos|trentadues|zweiunddrei"},
    {stage_of_last(32), U"sechzehntel|seizieme|dieciseis|sedicesim|zestiende"},
    {stage_of_last(16), U"eighth final|achtel|huitieme|octavos|ottavi|oitavas|achtste"},
    {stage_of_last(8), U"qf |vf |quart|viertel|cuartos|kwart|cwierc|четверть"},
    {stage_of_last(4), U"sf |hf |semi|halb|halve|demi|meia|polfina|połfina|полуфинал"},
    {final_stage + 1, U"gf |grand final|superfinal"},
    {final_stage, U"f |final|finał|endspiel|gold|финал"},
}};

constexpr std::u32string_view words_for_players_left = U"of |last |ro |top |letzte|de ";
constexpr std::u32string_view words_for_round =
    U"r |rd |rnd |round|rund|rond|rodada|turno|tour |spieltag|matchday|md |week|gw |day |game |"
    U"jornada|journee|giornata|kolejka|тур |раунд";
constexpr std::array<std::u32string_view, 7> ordinal_words{
    U"first ", U"second ", U"third ", U"fourth ", U"fifth ", U"sixth ", U"seventh "};

/// A round's name, taken apart.
class RoundName {
public:
    explicit RoundName(std::string_view text) {
        constexpr int too_large = 100'000;
        bool in_number = false;
        for (const char32_t code : without_accents(folded(text))) {
            const bool is_figure = code >= U'0' && code <= U'9';
            if (is_figure) {
                numbers.resize(numbers.size() + (in_number ? 0 : 1));
                numbers.back() =
                    std::min(numbers.back() * 10 + static_cast<int>(code - U'0'), too_large);
            }
            const bool in_word = (code >= U'a' && code <= U'z') || code >= U'À';
            if (in_word || words_.back() != U' ') {
                words_ += in_word ? code : U' ';
            }
            in_number = is_figure;
        }
        words_ += U' ';
        for (std::size_t index = 0; index < ordinal_words.size() && numbers.empty(); ++index) {
            numbers.resize(has(ordinal_words[index]) ? 1 : 0, static_cast<int>(index) + 1);
        }
    }

    /// Whether a word begins as one of those between the bars does.
    bool has(std::u32string_view starts) const {
        for (std::size_t at = 0; at < starts.size();) {
            const std::size_t end = std::min(starts.find(U'|', at), starts.size());
            const std::u32string_view start = starts.substr(at, end - at);
            for (std::size_t found = words_.find(start); found != std::u32string::npos;
                 found = words_.find(start, found + 1)) {
                if (words_[found - 1] == U' ') {
                    return true;
                }
            }
            at = end + 1;
        }
        return false;
    }

    int number(std::size_t index) const { return index < numbers.size() ? numbers[index] : 0; }

    std::vector<int> numbers;

private:
    std::u32string words_ = U" ";
};

int rank_at(int stage, int within) {
    return stage << bits_within_stage | std::min(within, number_or_draw - 1);
}

int rank_of_number(int number, int within) {
    return number <= most_rounds ? rank_at(group_stage + 1 + number, within) : 0;
}

bool is_size_of_draw(int number) {
    return number <= largest_draw && std::has_single_bit(static_cast<unsigned>(number));
}

int rank_of_name(std::string_view text) {
    const RoundName name(text);
    const int number = name.number(0);
    const auto named = std::ranges::find_if(
        stage_words, [&](const auto& stage) { return name.has(stage.second); });
    const int stage = named == stage_words.end() ? 0 : named->first;
    if (stage == qualifying_stage) {
        return rank_at(stage, name.has(U"final") ? most_rounds : number);
    }
    if (text.contains("1/") && number == 1 && is_size_of_draw(name.number(1))) {
        return rank_at(stage_of_last(2 * name.number(1)), 0);
    }
    if (stage == final_stage && number >= 8 && is_size_of_draw(number)) { // "8th finals"
        return rank_at(stage_of_last(2 * number), 0);
    }
    if (stage != 0) {
        return rank_at(stage, stage == bronze_stage ? 0 : number);
    }
    if (number > 1 && number <= largest_draw && name.has(words_for_players_left) &&
        name.numbers.size() == 1) {
        return rank_at(stage_of_last(number), 0);
    }
    if (number > 1 && is_size_of_draw(number) && lower(text[0]) == 'r' &&
        all_digits(text.substr(1))) {
        return rank_of_number(number, 0) | number_or_draw;
    }
    const bool is_numbered =
        !name.numbers.empty() && name.numbers.size() <= 2 && name.has(words_for_round);
    return is_numbered ? rank_of_number(number, name.number(1)) : 0;
}

} // namespace

int round_number(std::string_view text) {
    if (const std::size_t space = text.find(' ');
        space != std::string_view::npos &&
        heading_of(text.substr(0, space)).topic == Topic::round) {
        text.remove_prefix(space + 1);
    }
    const int number = parse_digits(text.substr(0, text.find('.'))).value_or(0);
    return number <= most_rounds ? number : 0;
}

int round_rank(std::string_view text) {
    constexpr std::size_t longest_name = 60;
    if (text.empty() || text == "-" || text == "?" || text.size() > longest_name) {
        return 0;
    }
    const auto dot = static_cast<std::size_t>(std::ranges::find(text, '.') - text.begin());
    const auto number = parse_digits(text.substr(0, dot));
    const std::string_view rest = text.substr(std::min(dot + 1, text.size()));
    if (number && (rest.empty() || is_digit(rest[0]))) {
        const int within =
            rest.empty() ? 0 : parse_digits(rest.substr(0, rest.find('.'))).value_or(0);
        return *number > 0 ? rank_of_number(*number, within) : 0;
    }
    return rank_of_name(text);
}

} // namespace kfactor::detail
