#pragma once

#include "kfactor/model/game.hpp"
#include "kfactor/model/scale.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace kfactor {

/// How a system cuts a history into batches of games that start from one rating.
enum class Batching : std::uint8_t { game, event, period };

/// What the front ends and jobs need to know of a system, without asking which one it is.
struct Descriptor {
    struct Jobs {
        std::vector<std::string_view> only; ///< If there are any, it serves no others.
        std::string_view reason;            ///< For refusing the others, as a sentence.
    };

    struct Batches {
        Batching by = Batching::game;
        bool monthly = false;      ///< Its periods are calendar months.
        bool game_by_game = false; ///< Even within an event.
        int longest_event = 0;     ///< Days beyond which an event is cut into months; 0 for never.
        int most_meetings = 0; ///< Of a pair in a period, before its formula overshoots; 0 for any.
        bool by_ratings_alone = false; ///< A pool's period needs only ratings and scores.
    };

    struct Since {
        Date day;                ///< Earlier games are refused.
        std::string_view reason; ///< As a sentence.
    };

    /// Whether it takes games of more than two players, and how strong a side is then.
    enum class Teams : std::uint8_t { none, mean, sum };

    struct Input {
        bool skips_casual = false;       ///< Games that a site did not rate are left out.
        bool takes_uscf_ratings = false; ///< Where a file has those beside the usual ones.
        bool ratings_after = false;      ///< Its site's files show the ratings after each game.
        bool daily_variants = false;     ///< A variant has a second list for daily games.
        bool letter_results = false; ///< Its players write X, F, B, H and U for games not played.
    };

    struct Comparison {
        std::string_view with;      ///< The system whose answer is shown beside this one.
        std::string_view departure; ///< How it departs from the textbook, as a clause.
        double lowest_listed = 0;   ///< Below this it publishes no rating today.
    };

    struct Display {
        std::vector<std::string_view> list_names; ///< Its own words for `speeds`, if it has them.
        std::string_view site_title; ///< For its site's own figures, if `title` is not.
        std::string_view provisional_mark;
        bool has_performance = true;
        std::string_view ranked_by; ///< What `standing` is called, if it is not the rating.
        std::string_view pool_note; ///< What to know of its ratings in a pool.
    };

    std::string_view name;
    std::string_view other_name; ///< Accepted in place of `name`.
    std::string_view title;
    std::string_view summary;
    std::vector<std::string_view> inputs; ///< Names of the system-dependent options it uses.
    std::vector<Speed> speeds;            ///< Its lists, the default first; empty if it has one.
    Scale scale;
    bool takes_any_rating = false; ///< Only differences count, so a pool may have its own scale.
    Jobs jobs;
    Batches batches;
    Since since;
    Teams teams = Teams::none;
    Input reading;
    Comparison comparison;
    Display display;
};

} // namespace kfactor
