#include "jobs/history/keeping.hpp"

#include "formats/values/profile.hpp"
#include "formats/values/results.hpp"
#include "jobs/history/list_choice.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <utility>

namespace kfactor::detail {
namespace {

std::string cell_of(std::optional<double> value) {
    return value ? show_number(*value, 6) : "";
}

void add_setting(std::string& settings, std::string_view name, const std::string& value) {
    if (!value.empty()) {
        settings += fmt::format("{}{}={}", settings.empty() ? "" : "; ", name, value);
    }
}

/// What a norm needs to know of the player.
std::string settings_for(const Profile& profile) {
    std::string settings;
    add_setting(settings, "federation", read_federation(profile.federation).value_or(""));
    if (!settings.empty()) {
        add_setting(settings, "held", read_title(profile.title).value_or(""));
        settings += is_woman(profile) ? "; woman" : "";
    }
    return settings;
}

class ListCopier {
public:
    ListCopier(const RatingList& list, Request start, bool system_asked)
        : list_(list), start_(std::move(start)), first_(list.game(list.games.front())),
          is_followed_(list.ratings != RatingList::Ratings::rules),
          names_system_(list.system_stated || system_asked || is_followed_) {}

    own_log::Entry entry_of(const Pick& pick) const {
        const OwnGame own = list_.own_game(pick);
        const Game& game = own.game;
        const PlayerRecord& facts = list_.subject->sources[pick.source].facts;
        const LoggedEvent event = event_of(game, facts);
        const std::optional<double> k = game.shown.k ? game.shown.k : facts.player.k;
        const bool has_speed = game.timing.known() || list_.speed != Speed::standard;
        return {to_string(game.when),
                game.event.name,
                to_string(Date{game.event.period.year, game.event.period.month}),
                std::string(has_speed ? to_string(list_.speed) : ""),
                rating_in(game, facts),
                cell_of(start_.player.k && !is_followed_ ? start_.player.k : k),
                game.round,
                std::string(to_string(game.colour)),
                game.against.name,
                fmt::format("{}{}{}", cell_of(game.opponent), game.against.provisional ? "?" : "",
                            game.against.at_limit ? "*" : ""),
                cell_of(game.against.rd),
                spell({game.score, game.status}),
                event.id,
                event.system,
                to_string(game.event.end),
                event.birth_year,
                event.settings,
                read_title(strongest_title(game.against.profile)).value_or(""),
                read_federation(game.against.profile.federation).value_or(""),
                list_.name,
                game.set_position && game.variant.empty() ? "fromPosition" : game.variant,
                own.id,
                is_followed_ ? cell_of(game.shown.change) : "",
                pick.casual ? "no" : "",
                game.opening};
    }

private:
    /// Whether what the user has said of the start is to be written with this game.
    bool is_at_start(const Game& game) const {
        return !is_followed_ && game.when.date == first_.when.date &&
               game.event.name == first_.event.name;
    }

    std::string rating_in(const Game& game, const PlayerRecord& facts) const {
        if (is_at_start(game) && (start_.player.rating || start_.unrated)) {
            return start_.player.rating ? cell_of(start_.player.rating) : "unrated";
        }
        const auto rating = game.shown.rating ? game.shown.rating : facts.player.rating;
        return !rating && facts.unrated && is_at_start(game) ? "unrated" : cell_of(rating);
    }

    LoggedEvent event_of(const Game& game, const PlayerRecord& facts) const {
        LoggedEvent event = game.event.logged > 0
                                ? list_.subject->events[game.event.logged - 1]
                                : LoggedEvent{.birth_year = cell_of(facts.player.birth_year),
                                              .settings = settings_for(facts.profile)};
        event.system = names_system_ ? list_.system->about().name : "";
        if (is_followed_) { // a month stands for an event, so that a refresh changes few
            event.id = fmt::format("{}-{}-{}", event.system, to_string(list_.speed),
                                   to_string(Date{game.when.date.year, game.when.date.month}));
            event.id += list_.variant.empty() ? "" : "-" + list_.variant;
            event.settings = own_log::followed;
        }
        const Player& player = start_.player;
        event.birth_year = player.birth_year ? cell_of(player.birth_year) : event.birth_year;
        if (is_at_start(game)) {
            for (const auto& [name, value] :
                 std::initializer_list<std::pair<const char*, std::optional<double>>>{
                     {"games", player.games},
                     {"peak", player.peak},
                     {"rd", player.rd},
                     {"volatility", player.volatility},
                     {"index", player.index},
                     {"age", player.age},
                     {"fide-rating", player.fide_rating},
                     {"cfc-rating", player.cfc_rating},
                     {"floor", player.floor}}) {
                add_setting(event.settings, name, cell_of(value));
            }
        }
        return event;
    }

    const RatingList& list_;
    Request start_;
    Game first_;
    bool is_followed_;
    bool names_system_;
};

Result<OwnLog> copy_lists(Subjects subjects, const Request& request, std::string_view file) {
    ListChoice choice(std::move(subjects), request, file);
    KFACTOR_CHECK(choice.settle());
    OwnLog log{.notes = choice.notes};
    for (const RatingList& list : choice.lists) {
        const ListCopier copier(list, choice.request_for(list), list.system == request.system);
        for (const Pick& pick : list.games) {
            log.entries.push_back(copier.entry_of(pick));
        }
    }
    return log;
}

} // namespace

Result<OwnLog> to_own_log(const Request& request, std::span<const Document> documents,
                          const RosterSource& players) {
    if (documents.size() == 1 && own_log::is_export(documents[0])) {
        auto rows = own_log::exported_rows(documents[0], read_options(request));
        if (!rows) {
            return std::unexpected(in_file(std::move(rows.error()), documents[0].name));
        }
        return OwnLog{std::move(*rows)};
    }
    Request whole = request;
    whole.file.since = whole.file.until = std::nullopt;
    KFACTOR_CHECK(check_ranges(whole));
    KFACTOR_TRY(Subjects subjects, subjects_in(documents, whole, read_options(whole), players));
    return copy_lists(std::move(subjects), whole, sole_name(documents));
}

} // namespace kfactor::detail
