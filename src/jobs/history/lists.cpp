#include "jobs/history/lists.hpp"

#include "jobs/history/sightings.hpp"
#include "model/choosing.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "pool/admission.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

/// Which list a game is on.
struct ListKey {
    std::string_view system;
    std::string variant;
    Speed speed = Speed::standard;

    auto operator<=>(const ListKey&) const = default;
};

template <class Visit>
void each_game(const Subject& subject, Visit visit) {
    for (std::uint32_t source = 0; source < subject.sources.size(); ++source) {
        for (std::uint32_t index = 0; index < subject.sources[source].size; ++index) {
            visit(subject.sources[source].game(index), Pick{source, index});
        }
    }
}

/// Tells each game's list, from what the request asks and what all the games say.
class ListSorter {
public:
    ListSorter(const Subjects& subjects, const Request& request) : request_(request) {
        if (request.system == nullptr && !request.speed) {
            return;
        }
        std::set<const System*> stated;
        for (const Subject& subject : subjects.all) {
            each_game(subject, [&](const OwnGame& own, Pick /*pick*/) {
                stated.insert(own.system);
                some_speed_known_ |= !own.from_site && own.game.timing.known();
            });
        }
        // The system that is asked for picks a list. If there is none, it is for the games that
        // name no system or, where all name the same, a what-if.
        if (request.system != nullptr && !stated.contains(request.system)) {
            asked_ = request.system;
            replaced_ = stated.size() == 1 ? *stated.begin() : nullptr;
        }
    }

    const System* replaced() const { return replaced_; }

    const System& system_of(const OwnGame& own) const {
        if (asked_ != nullptr && own.system == replaced_) {
            return *asked_;
        }
        return own.system != nullptr ? *own.system : *find_system("fide");
    }

    ListKey key_of(const OwnGame& own) const {
        const Game& game = own.game;
        const System& system = system_of(own);
        const Descriptor& about = system.about();
        const Speed usual = about.speeds.empty() ? Speed::standard : about.speeds.front();
        // Where some games name their speed, the rest are of the usual one, whichever is asked for.
        Speed speed = some_speed_known_ || own.from_site ? usual : request_.speed.value_or(usual);
        if (game.timing.known() && (!about.speeds.empty() || request_.speed || own.from_site)) {
            const Speed own_speed =
                speed_under(system, game.timing, own.from_site ? own.system->about().name : "");
            const bool is_daily =
                about.reading.daily_variants && own_speed == Speed::correspondence;
            speed = game.variant.empty() || is_daily ? own_speed : speed;
        }
        return {about.name, game.variant, speed};
    }

private:
    const Request& request_;
    const System* asked_ = nullptr;
    const System* replaced_ = nullptr;
    bool some_speed_known_ = false;
};

struct Heap {
    std::vector<Sighting> games;
    bool stated = false;
    bool all_from_site = true;
    bool all_followed = true;
    bool has_ids = false;
};

/// Each file in its own direction, then all of them together.
void put_in_order(std::vector<Sighting>& games, bool may_run_backward) {
    const auto order_of = [](std::span<const Sighting> some, bool backward) {
        std::vector<TimedTurn> turns;
        std::ranges::transform(some, std::back_inserter(turns), &Sighting::turn);
        return playing_order(turns, backward);
    };
    std::vector<std::uint32_t> order;
    int sources = 0;
    while (order.size() < games.size()) {
        const auto rest = std::span(games).subspan(order.size());
        const auto end = std::ranges::find_if(
            rest, [&](const Sighting& game) { return game.pick.source != rest[0].pick.source; });
        const auto first = static_cast<std::uint32_t>(order.size());
        for (const std::uint32_t index : order_of({rest.begin(), end}, may_run_backward)) {
            order.push_back(first + index);
        }
        ++sources;
    }
    rearrange(games, order);
    if (sources > 1) {
        rearrange(games, order_of(games, false));
    }
}

class ListMaker {
public:
    ListMaker(Subject& subject, const ListSorter& sorter, const Request& request, Notes& notes)
        : subject_(subject), sorter_(sorter), request_(request), notes_(notes) {}

    std::vector<RatingList> make() && {
        each_game(subject_, [&](const OwnGame& own, Pick pick) { add(own, pick); });
        for (auto& [key, heap] : heaps_) {
            finish(key, std::move(heap));
        }
        add_notes({.casual = casual_}, notes_); // variants have lists of their own
        std::ranges::stable_sort(lists_, std::greater(), &RatingList::played);
        return std::move(lists_);
    }

private:
    void add(const OwnGame& own, Pick pick) {
        const System& system = sorter_.system_of(own);
        const bool is_sites_own = own.from_site && own.system == &system;
        if (!own.unlisted.empty() &&
            (system.about().reading.skips_casual || subject_.sources[pick.source].facts.is_log)) {
            pick.casual = is_sites_own && system.about().reading.ratings_after;
            if (!pick.casual) {
                subject_.findings.leave_out(own.unlisted);
                return;
            }
        } else if (!own.unlisted.empty()) {
            ++casual_;
        }
        if (own.from_site && own.game.status == Status::pending) {
            subject_.findings.leave_out("unfinished");
            return;
        }
        if (own.from_site && !is_sites_own && own.system->about().reading.ratings_after) {
            notes_.warn("The file's ratings are those after each game, and stand in here for "
                        "those before it.");
        }
        Heap& heap = heaps_[sorter_.key_of(own)];
        heap.games.push_back(sighting_of(own, pick, subject_.name.empty()));
        heap.stated |= own.system != nullptr;
        heap.all_from_site &= is_sites_own;
        heap.all_followed &= own.followed && own.system == &system;
        heap.has_ids |= has_event_id(own.game);
    }

    void finish(const ListKey& key, Heap heap) {
        const std::size_t copies = heap.games.size();
        const auto twins = drop_overlaps(heap.games, subject_.sources.size());
        subject_.findings.leave_out(duplicate, copies - heap.games.size());
        put_in_order(heap.games, !heap.has_ids);

        RatingList list{&subject_, subject_.name, find_system(key.system), heap.stated, key.speed,
                        false,     key.variant};
        if ((heap.all_from_site || heap.all_followed) &&
            std::ranges::any_of(heap.games,
                                [](const Sighting& game) { return game.rating.has_value(); })) {
            list.ratings =
                heap.all_from_site ? RatingList::Ratings::site : RatingList::Ratings::log;
        }
        const bool is_claimed = request_.listing.players.size() == 1;
        const auto chains = subject_.sources.size() > 1 && (subject_.name.empty() || is_claimed) &&
                                    !heap.all_from_site
                                ? one_each(heap.games, subject_.sources, twins, is_claimed)
                                : std::vector<std::vector<Sighting>>();
        if (chains.size() < 2) {
            if (!chains.empty() && subject_.name.empty() && !is_claimed &&
                heap.games.front().pick.source != heap.games.back().pick.source) {
                notes_.add("Files and pages that name nobody are taken for one player's where one "
                           "goes on from another.");
            }
            keep(std::move(list), heap.games);
            return;
        }
        std::vector<std::string> names;
        for (const std::vector<Sighting>& games : chains) {
            list.name = names.emplace_back(subject_.sources[games.front().pick.source].name);
            keep(list, games);
        }
        const bool are_pages =
            subject_.sources[heap.games[0].pick.source].kind == Source::Kind::page;
        notes_.warn(fmt::format(
            "{} name nobody, and by their dates or ratings seem to be different "
            "players', so each has a line of its own.{}",
            some_names(names),
            are_pages
                ? ""
                : " If they are one player's, give a name with " KFACTOR_OPTION("player") "."));
    }

    void keep(RatingList list, std::span<const Sighting> games) {
        const bool in_tables = std::ranges::all_of(games, [&](const Sighting& game) {
            return subject_.sources[game.pick.source].kind == Source::Kind::table;
        });
        if (const std::string_view why = why_not_fide(games, list.speed);
            !why.empty() && in_tables && !list.system_stated && request_.system == nullptr) {
            list.system = find_system("elo");
            list.ratings = RatingList::Ratings::log;
            notes_.warn(
                fmt::format("The log's ratings are not FIDE's, since {}. They are followed "
                            "as they stand; " KFACTOR_OPTION("system") " rates the games instead.",
                            why));
        }
        list.games.reserve(games.size());
        for (const Sighting& game : games) {
            const bool shown = !game.pick.casual && is_shown(game.turn.when.date, request_.file);
            list.shown += shown ? 1 : 0;
            list.played += shown && game.played ? 1 : 0;
            if (!game.pick.casual || list.ratings == RatingList::Ratings::site) {
                list.games.push_back(game.pick);
            }
            subject_.findings.leave_out("casual", game.pick.casual ? 1 : 0);
            list.rated += game.pick.casual ? 0 : 1;
        }
        if (list.shown > 0) {
            lists_.push_back(std::move(list));
        } else {
            subject_.findings.leave_out(outside_dates, list.rated);
        }
    }

    Subject& subject_;
    const ListSorter& sorter_;
    const Request& request_;
    Notes& notes_;
    std::map<ListKey, Heap> heaps_;
    std::vector<RatingList> lists_;
    std::size_t casual_ = 0;
};

} // namespace

bool is_shown(Date day, const FileOptions& file) {
    return !day.known() || (day >= file.since.value_or(day) && day <= file.until.value_or(day));
}

std::vector<RatingList> lists_of(Subjects& subjects, const Request& request) {
    const ListSorter sorter(subjects, request);
    Notes& notes = subjects.origin.notes;
    if (sorter.replaced() != nullptr) {
        notes.warn(fmt::format("The games are under {}, and are rated here as if under {}.",
                               site_title_of(*sorter.replaced()), request.system->about().title));
    }
    std::vector<RatingList> lists;
    for (Subject& subject : subjects.all) {
        std::ranges::move(ListMaker(subject, sorter, request, notes).make(),
                          std::back_inserter(lists));
    }
    return lists;
}

} // namespace kfactor::detail
