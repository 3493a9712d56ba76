#include "jobs/options/option_table.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/date_column.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "jobs/list_order.hpp"
#include "jobs/options/bindings.hpp"
#include "jobs/options/items.hpp"
#include "jobs/options/ranges.hpp"
#include "jobs/options/typed_games.hpp"
#include "model/failure.hpp"
#include "model/grades.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

using Kind = Option::Kind;

Result<bool> switched_on(std::string_view /*text*/) {
    return true;
}

auto number(double lowest, double highest) {
    return [=](std::string_view text) { return read_number(text, lowest, highest); };
}

auto whole_number(int lowest, int highest) {
    return [=](std::string_view text) { return read_whole_number(text, lowest, highest); };
}

Result<double> read_level(const Scale& scale, std::string_view text) {
    const auto grade = scale.grades ? parse_grade(trim(text)) : std::nullopt;
    return grade ? *grade : read_number(text, scale.lowest, scale.highest);
}

/// Under textbook Elo, which is a ladder's default, a pool may start anywhere.
Binding pool_level(std::optional<double> LadderOptions::* member) {
    return on_scale(member, read_level, [](const Request& request) {
        const bool is_free = request.system == nullptr || request.system->about().takes_any_rating;
        return is_free ? scale_of(request).widened() : scale_of(request);
    });
}

/// A date, or "7d" and "4w" for so long before today.
template <class Member>
Binding day_into(Member member) {
    return {[=](std::string_view text, Request& request) -> Result<void> {
                KFACTOR_TRY(member_of(request, member), read_day(text, request.today));
                return {};
            },
            into(member, read_date).check};
}

Result<double> read_advantage(std::string_view text) {
    return read_number(text, -1000, 1000);
}

/// A floor of 0 is as good as none.
Result<double> read_limit(Scale scale, std::string_view text) {
    scale.lowest = std::min(scale.lowest, 0.0);
    return read_level(scale, text);
}

/// "0.25", "25%" or "1/4".
Result<double> read_share(std::string_view text) {
    text = trim(text);
    const bool percent = text.ends_with('%');
    const auto parts = split(text.substr(0, text.size() - (percent ? 1 : 0)), '/');
    const auto top = parse_number(trim(parts.front()));
    const double whole = percent ? 100 : 1;
    const auto bottom = parts.size() == 2 ? parse_number(trim(parts.back())) : whole;
    if (parts.size() > 2 || !top || !bottom || *bottom <= 0 || *top < 0 || *top > *bottom) {
        return fail(fmt::format("{} is not a share from 0 to 1.", quote(text)),
                    "Give one such as 0.25, 25% or 1/3.");
    }
    return *top / *bottom;
}

Result<void> apply_home(std::string_view text, Request& request) {
    request.fit.fit_home = lower(trim(text)) == "fit";
    KFACTOR_TRY(request.tuning.home, request.fit.fit_home ? 0 : read_advantage(text));
    return {};
}

Result<void> apply_quick_rating(std::string_view text, Request& request) {
    return read_player_rating(text, request.event.quick.emplace());
}

std::vector<std::string> system_names() {
    std::vector<std::string> names;
    for (const System* system : systems()) {
        names.emplace_back(system->about().name);
    }
    return names;
}

std::vector<std::string> speed_names() {
    std::vector<std::string> names;
    for (const System* system : systems()) {
        for (const Speed speed : system->about().speeds) {
            if (std::ranges::find(names, to_string(speed)) == names.end()) {
                names.emplace_back(to_string(speed));
            }
        }
    }
    return names;
}

Result<const System*> read_system(std::string_view text) {
    if (const System* system = find_system(lower(trim(text)))) {
        return system;
    }
    return fail(fmt::format("{} is not a rating system.", quote(text)),
                fmt::format("Give {}.", listed(system_names(), "or")));
}

Result<std::string> any_text(std::string_view text) {
    return std::string(trim(text));
}

Result<std::string> read_variant(std::string_view text) {
    return variant_of({.variant = text});
}

Result<DateOrder> read_date_order(std::string_view text) {
    for (const DateOrder order : all_date_orders) {
        if (lower(trim(text)) == to_string(order)) {
            return order;
        }
    }
    return fail(fmt::format("{} is not an order of year, month and day.", quote(text)),
                "Give ymd, dmy or mdy.");
}

Result<bool> read_order(std::string_view text) {
    const std::string word = lower(trim(text));
    if (word != "time" && word != "file") {
        return fail(fmt::format("{} is not an order.", quote(text)), "Give time or file.");
    }
    return word == "file";
}

Result<void> check_period(const Request& request) {
    return request.event.period ? check_text(to_string(*request.event.period), read_month)
                                : Result<void>();
}

Result<void> apply_rating(std::string_view text, Request& request) {
    KFACTOR_CHECK(read_player_rating(text, request.player, scale_of(request)));
    request.unrated = !request.player.rating;
    return {};
}

std::vector<OptionRule> make_table() {
    const std::vector<std::string_view> all{"game",    "event",      "k",
                                            "history", "tournament", "ladder"};
    const std::vector<std::string_view> raters{"game", "event", "history", "tournament", "ladder"};
    const std::vector<std::string_view> one_player{"game", "event", "k", "history"};
    const std::vector<std::string_view> files{"event",  "norm", "history", "tournament",
                                              "ladder", "fit",  "read"};
    const std::vector<std::string_view> many_players{"history", "tournament", "ladder", "fit",
                                                     "read"};
    const std::vector<std::string_view> pool_files{"ladder", "fit", "read"};
    const std::vector<std::string_view> by_date{"history", "ladder", "fit", "read"};
    const std::vector<std::string_view> pools{"ladder", "fit"};
    const std::vector<std::string_view> over_time{"history", "ladder"};
    const std::vector<std::string_view> dated{"game",    "event",      "norm",  "k",
                                              "history", "tournament", "ladder"};
    const std::vector<std::string_view> typed{"event", "norm"};
    const std::vector<std::string_view> with_norms{"event", "norm", "history", "tournament"};
    const std::vector<std::string> classes{"a", "b", "c", "d"};
    const std::vector<std::string> margins{"football", "nfl", "nba"};
    const std::vector<std::string> titles{"gm", "im", "wgm", "wim"};
    const std::vector<std::string> pairings{
        "swiss", "round-robin", "double-round-robin", "team-championship", "world-cup", "team"};
    const std::vector<std::string_view> lists{"tournament", "ladder", "fit"};
    const std::vector<std::string> keys(sort_words.begin(), sort_words.end());
    // clang-format off
    return {
        // The system comes first, since the spelling of results depends on it.
        {{"system", Kind::choice, "Rating system", "The rating system",
          {"game", "event", "k", "history", "tournament", "ladder", "read"}, system_names()},
         into(&Request::system, read_system)},
        {{"rating", Kind::rating, "Your rating", "Your rating, or \"unrated\"", one_player},
         {apply_rating, check_own_rating}},
        {{"opponent", Kind::rating, "Opponent's rating", "The opponent's rating, or \"unrated\"",
          {"game"}},
         {apply_opponent}},
        {{"result", Kind::text, "Result", "win, draw or loss (1, 0.5, 0); without it, all three",
          {"game"}},
         {apply_result}},
        {{"opponents", Kind::list, "Opponents' ratings",
          "The opponents' ratings; 0 or \"unrated\" for none, ? if not yet paired", typed},
         of_items(split_typed_list, apply_opponents, check_games)},
        {{"results", Kind::list, "Results",
          "1, 0.5, 0 or W, D, L; 1F, 0F, bye if not played; ? if still to play", typed},
         of_items(split_typed_list, apply_results)},
        {{"k", Kind::number, "K-factor", "The K-factor; by default as FIDE would choose it, but 20 in a ladder",
          raters},
         into(&Player::k, read_k)},
        {{"games", Kind::number, "Rated games so far",
          "How many rated games you have played; by default, enough to be established", one_player},
         into(&Player::games, read_game_count)},
        {{"index", Kind::number, "Index", "The number after the DWZ; by default 11 or more",
          {"game", "event", "history"}},
         into(&Player::index, read_index)},
        {{"birth-year", Kind::number, "Year of birth", "Year of birth; by default you are taken for an adult",
          one_player},
         into(&Player::birth_year, whole_number(1800, 2999))},
        {{"peak", Kind::number, "Highest rating so far", "Highest published rating", one_player},
         into(&Player::peak, number(lowest_rating, highest_rating))},
        {{"date", Kind::date, "First day", "First day of the event; picks the edition of the rules",
          dated},
         day_into(&Request::date)},
        {{"last-day", Kind::date, "Last day", "Last day of the event; decides its rating list",
          {"event"}},
         day_into(&EventOptions::last_day)},
        {{"period", Kind::text, "Rating list (year-month)",
          "The list for which the event counts, if not the usual one", {"event"}},
         {into(&EventOptions::period, read_month).apply, check_period}},
        {{"speed", Kind::choice, "Speed", "The speed of play, which picks the rating list",
          {"game", "event", "norm", "k", "history", "tournament", "ladder", "fit", "read"}, speed_names()},
         into(&Request::speed, read_speed)},
        {{"rd", Kind::number, "Your RD", "Rating deviation (RD) on the day of the games", raters},
         on_scale(&Player::rd, read_deviation_on)},
        {{"opponent-rds", Kind::list, "Opponents' RDs", "The opponents' rating deviations; ? if unknown",
          {"game", "event"}},
         of_items(split_typed_list, apply_opponent_rds)},
        {{"colours", Kind::list, "Your colours", "Your colour in each game: w or b",
          {"game", "event"}},
         of_items(split_typed_list, apply_colours)},
        {{"handicap", Kind::list, "Handicap", "Stones received in each game; negative if given",
          {"game", "event"}},
         of_items(split_typed_list, apply_handicaps)},
        {{"class", Kind::choice, "Class", "The tournament's class, A unless given",
          {"game", "event", "ladder"}, classes},
         one_word<GoClass>(&Tuning::go_class, classes)},
        {{"volatility", Kind::number, "Volatility", "Volatility; usually 0.06", raters},
         into(&Player::volatility, read_volatility)},
        {{"tau", Kind::number, "Tau", "How fast the volatility may change; default 0.5", raters},
         into(&Tuning::tau, number(0.01, 5))},
        {{"period-days", Kind::number, "Days in a period", "Days in a rating period; default 30",
          over_time},
         into(&Tuning::period_days, whole_number(1, 3660))},
        {{"c", Kind::number, "Growth of RD (c)", "How fast the RD grows in a period; default 63.2",
          over_time},
         into(&Tuning::c, number(0, 350))},
        {{"earlier-games", Kind::list, "Games toward a first rating",
          "Earlier games toward a first rating, such as 1750:1,1820:0, or \"none\" if your first event had no points",
          {"game", "event"}},
         of_items(split_typed_list, apply_earlier_games)},
        {{"past", Kind::choice, "Earlier games", "Whether all earlier games were won or lost",
          one_player, {"mixed", "won", "lost"}},
         into(&Player::past, read_past)},
        {{"age", Kind::number, "Age", "Age in years; US Chess uses it only for an unrated player",
          one_player},
         into(&Player::age, read_age)},
        {{"fide-rating", Kind::number, "FIDE rating, if unrated", "An unrated player's FIDE rating",
          one_player},
         into(&Player::fide_rating, read_rating)},
        {{"cfc-rating", Kind::number, "CFC rating, if unrated", "An unrated Canadian's CFC rating",
          one_player},
         into(&Player::cfc_rating, read_rating)},
        {{"dual-rated", Kind::flag, "Dual-rated event", "The event counts for Regular and Quick", all},
         into(&Tuning::dual_rated, switched_on)},
        {{"quick-rating", Kind::text, "Your Quick rating",
          "Your Quick rating in a dual-rated event; by default the Regular one", {"game", "event"}},
         {apply_quick_rating}},
        {{"quick-opponents", Kind::list, "Opponents' Quick ratings",
          "The opponents' Quick ratings; by default their Regular ones", {"game", "event"}},
         of_items(split_typed_list, apply_quick_opponents)},
        {{"match", Kind::flag, "A match", "A match: no bonus, and 50 points at most", raters},
         into(&Tuning::match, switched_on)},
        {{"floor", Kind::number, "Floor", "The new rating is at least this", raters},
         on_scale(&Player::floor, read_limit)},
        {{"ceiling", Kind::number, "Ceiling", "The new rating is at most this", raters},
         on_scale(&Player::ceiling, read_limit)},
        {{"sequential", Kind::flag, "Update after each game", "Update the rating after each game",
          {"event"}},
         into(&EventOptions::sequential, switched_on)},
        {{"target", Kind::number, "Target rating", "Show what it takes to reach this rating",
          {"event", "history", "tournament"}},
         on_scale(&EventOptions::target, read_level)},
        {{"rounds", Kind::number, "Rounds in all", "The event's rounds, if some are not yet paired",
          {"event", "norm", "tournament"}},
         into(&EventOptions::rounds, whole_number(1, 100))},
        {{"assume", Kind::number, "Unknown opponent's rating",
          "The rating to assume for an opponent who is not yet paired, or is unrated under US "
          "Chess; by default the average of the others", {"game", "event", "norm", "history", "tournament"}},
         on_scale(&Tuning::assumed_opponent, read_level)},
        {{"title", Kind::choice, "Norm", "The title; without it, all that are open to the player",
          {"norm"}, titles},
         one_word<NormTitle>(&Listing::title, titles)},
        {{"titles", Kind::list, "Opponents' titles", "The opponents' titles; - for none", typed},
         of_items(split_typed_list, apply_titles)},
        {{"federations", Kind::list, "Opponents' federations",
          "The opponents' federations; - for none, ? if unknown", typed},
         of_items(split_typed_list, apply_federations)},
        {{"federation", Kind::text, "Your federation", "Your federation, such as GER",
          {"event", "norm", "history"}},
         into(&NormFacts::federation, read_federation)},
        {{"held", Kind::text, "Your title", "The title that you hold; norms for it are left out",
          {"event", "norm", "history"}},
         into(&NormFacts::held, read_title)},
        {{"woman", Kind::flag, "Women's titles too", "Look for women's norms too",
          {"event", "norm", "history"}},
         into(&NormFacts::woman, switched_on)},
        {{"norms", Kind::flag, "List title norms", "List everybody's title norms", {"tournament"}},
         into(&Listing::norms, switched_on)},
        {{"pairing", Kind::choice, "Kind of event", "The kind of event, for norms; by default what the file shows, or swiss. A team-championship is a World or continental one",
          with_norms, pairings},
         one_word<PairingSystem>(&NormFacts::pairing, pairings)},
        {{"exempt", Kind::flag, "Exempt from the federation rules",
          "For norms: the rules on federations do not apply (1.4.3a to d)", with_norms},
         into(&NormFacts::exempt, switched_on)},
        {{"host", Kind::text, "Host federation",
          "The host federation, which decides whether a large Swiss is exempt (1.4.3d)",
          {"norm", "tournament"}},
         into(&NormFacts::host, read_federation)},
        {{"sort", Kind::choice, "Order by", "Order the list; not every list has every key", lists, keys},
         one_word<Listing::Key>(&Listing::sort, keys)},
        {{"reverse", Kind::flag, "Reverse the order", "List the other way round", lists},
         into(&Listing::reverse, switched_on)},
        {{"search", Kind::text, "Search players", "List only the names that hold these words", lists},
         into(&Listing::search, any_text)},
        {{"under", Kind::number, "Rated under", "List only players rated under this, or unrated",
          {"tournament"}},
         into(&Listing::under, number(lowest_rating, highest_rating))},
        {{"at-least", Kind::number, "Rated at least", "List only players rated at least this",
          {"tournament"}},
         into(&Listing::at_least, number(lowest_rating, highest_rating))},
        {{"max-age", Kind::number, "Age at most", "List only players who are at most this old at the end of the event's year",
          {"tournament"}},
         into(&Listing::max_age, whole_number(1, 130))},
        {{"min-age", Kind::number, "Age at least", "List only players who are at least this old at the end of the event's year",
          {"tournament"}},
         into(&Listing::min_age, whole_number(1, 130))},
        {{"sex", Kind::choice, "Sex", "List only players of this sex", {"tournament"}, {"female", "male"}},
         into(&Listing::sex, read_sex)},
        {{"start", Kind::number, "Starting rating",
          "Everybody's starting rating; by default their first in the file, or 1500. In fit, the mean rating", pools},
         pool_level(&LadderOptions::start), {"fit"}, on_scale(&FitOptions::mean, read_level)},
        {{"new-k", Kind::number, "K for newcomers", "K for a newcomer's first games", {"ladder"}},
         into(&LadderOptions::new_k, read_k)},
        {{"new-games", Kind::number, "Games as a newcomer",
          "For how many games a player is a newcomer; default 10", {"ladder"}},
         into(&LadderOptions::new_games, read_game_count)},
        {{"teams", Kind::flag, "Cells name partners", "\"Ann & Bob\", \"Ann/Bob\" or \"Ann + Bob\" is a side of two",
          {"ladder", "read"}},
         into(&LadderOptions::teams, switched_on)},
        {{"home", Kind::number, "Home advantage",
          "The first side's advantage in rating points, except on neutral ground. In fit, the word "
          "\"fit\" estimates it", pools},
         {apply_home, into(&Tuning::home, read_advantage).check}},
        {{"anchor", Kind::text, "Anchor", "Pin one player, as in \"Old=2000\"; errors are then relative to them",
          {"fit"}},
         of_items(split_anchor, apply_anchor, check_anchor, Option::Items::object)},
        {{"prior", Kind::number, "Extra draws (prior)",
          "Give everybody so many extra draws against an average player", {"fit"}},
         into(&FitOptions::prior, number(0, 1'000'000))},
        {{"margin", Kind::choice, "Margin of victory", "Count a wide win for more, by the formula of",
          {"ladder"}, margins},
         one_word<Margin>(&Tuning::margin, margins)},
        {{"regress", Kind::text, "Share lost between seasons",
          "How far a new season moves a rating to the mean, such as 1/3", {"ladder"}},
         into(&LadderOptions::regress, read_share)},
        {{"regress-to", Kind::number, "Mean between seasons",
          "The mean that a new season moves ratings toward; by default the starting rating", {"ladder"}},
         pool_level(&LadderOptions::regress_to)},
        {{"tune", Kind::flag, "Find the K that suits this pool",
          "Search for the K and home advantage that predict best, and test them", {"ladder"}},
         into(&LadderOptions::tune, switched_on)},
        {{"changes-since", Kind::date, "Changes since",
          "Show movement, upsets, trend and form since this day, such as 2026-03-08 or 7d", {"ladder"}},
         day_into(&LadderOptions::changes_since)},
        {{"active-since", Kind::date, "Active since", "List only those who played since this day",
          {"ladder"}},
         day_into(&Listing::active_since)},
        {{"retired", Kind::text, "Retired", "Leave these players off the list; | divides them. Their games still count",
          {"ladder"}},
         of_items(split_players, apply_retired)},
        {{"idle-days", Kind::number, "Idle after (days)",
          "After so many days without a game, a player stands below the ranking; default 90, 0 for never",
          {"ladder"}},
         into(&Listing::idle_days, whole_number(0, 100'000))},
        {{"heading", Kind::text, "Heading", "The list's heading, such as the club's name", pools},
         into(&Listing::heading, any_text)},
        {{"present", Kind::text, "Who is here", "Suggest even games for these: \"Ann, Bob, Cy, Dee\"",
          {"ladder"}},
         of_items(split_present, apply_present)},
        {{"split", Kind::flag, "Two teams", "Split those present into the two fairest teams", {"ladder"}},
         into(&LadderOptions::split, switched_on)},
        {{"order", Kind::choice, "Order of games", "Rate the games by time, or in the file's order, which needs less memory",
          {"ladder", "read"}, {"time", "file"}},
         into(&LadderOptions::file_order, read_order)},
        {{"since", Kind::date, "From", "Only games from this day on; in history, earlier ones count but are not shown", by_date},
         day_into(&FileOptions::since)},
        {{"until", Kind::date, "Until", "Only games up to this day", by_date},
         day_into(&FileOptions::until)},
        {{"aliases", Kind::text, "Aliases", "Other spellings: \"Bob=Robert; Rob=Robert\"",
          {"history", "tournament", "ladder", "fit", "read"}},
         of_items(split_aliases, apply_aliases, nullptr, Option::Items::object)},
        {{"top", Kind::number, "Top", "List only the first N players", lists},
         into(&Listing::top, whole_number(1, 1'000'000'000))},
        {{"min-games", Kind::number, "Fewest games", "List only players with at least N games",
          pools},
         into(&Listing::min_games, read_game_count)},
        {{"player", Kind::text, "Player",
          "A player's name, or part of it. Except in norm and read, | divides several",
          {"norm", "history", "tournament", "ladder", "read"}},
         of_items(split_players, apply_players), {"norm", "read"}, of_items(one_item, apply_players)},
        {{"event", Kind::text, "Event", "The event to rate, of several in the file",
          {"event", "norm", "tournament"}},
         into(&FileOptions::event, any_text)},
        {{"variant", Kind::text, "Variant", "The variant to follow, such as chess960", {"history"}},
         into(&FileOptions::variant, read_variant)},
        {{"columns", Kind::text, "Columns",
          "The roles of a table's columns: \"Who won?=winner, Notes=-\", or date,white,black,-,result", files},
         of_items(one_item, apply_columns, check_columns, Option::Items::either)},
        {{"words", Kind::text, "Result words", "What result words mean for the first side: \"V=win, N=draw, D=loss\"",
          files},
         of_items(one_item, apply_words, check_words, Option::Items::either)},
        {{"where", Kind::text, "Only where", "Only the games with this value in a column or tag: Game=Tiles",
          files},
         of_items(split_conditions, apply_where, nullptr, Option::Items::either)},
        {{"low-wins", Kind::flag, "Lower score wins", "The lower score is the better", many_players},
         into(&FileOptions::low_wins, switched_on)},
        {{"date-order", Kind::choice, "Order in dates", "How to read a date such as 04/03/2026", files,
          {"ymd", "dmy", "mdy"}},
         into(&FileOptions::date_order, read_date_order)},
        {{"as-history", Kind::flag, "As history reads it", "Take a log of players and opponents for one player's own",
          {"read"}},
         into(&FileOptions::as_history, switched_on)},
        {{"strict", Kind::flag, "Refuse a damaged file", "Fail on a damaged game or row", files},
         into(&FileOptions::strict, switched_on)},
    };
    // clang-format on
}

std::vector<OptionRule> grouped(std::vector<OptionRule> table) {
    const std::initializer_list<std::pair<std::string_view, std::string_view>> groups{
        {"The list",
         " changes-since active-since idle-days top min-games heading sort reverse under "
         "search retired at-least max-age min-age sex "},
        {"Players and their next games", " player present split "},
        {"Teams and sports", " teams home margin regress regress-to "},
        {"Title norms",
         " title titles federations federation held woman norms pairing exempt host "},
        {"Reading files", " order since until aliases event variant columns words where low-wins "
                          "date-order as-history strict "}};
    // What a program's pool takes when it starts, and when it is listed.
    const std::initializer_list<std::pair<std::string_view, std::string_view>> of_a_pool{
        {"pool",
         " system k date speed rd class volatility floor ceiling start new-k new-games teams "
         "home margin regress regress-to aliases words low-wins date-order "},
        {"list", " sort reverse search active-since idle-days heading top min-games "}};
    for (OptionRule& rule : table) {
        const std::string word = fmt::format(" {} ", rule.option.name);
        for (const auto& [command, names] : of_a_pool) {
            if (names.contains(word)) {
                rule.option.commands.push_back(command);
            }
        }
        rule.option.items = rule.binding.items;
        rule.option.group = "Rating";
        for (const auto& [group, names] : groups) {
            if (names.contains(word)) {
                rule.option.group = group;
            }
        }
    }
    return table;
}

} // namespace

std::span<const OptionRule> option_table() {
    static const std::vector<OptionRule> table = grouped(make_table());
    return table;
}

} // namespace kfactor::detail
