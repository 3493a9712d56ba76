#include "jobs/history/list_choice.hpp"

#include "jobs/reading.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "pool/roster.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

std::string name_of_list(const RatingList& list) {
    return list.variant.empty() ? std::string(to_string(list.speed)) : list.variant;
}

std::unexpected<Error> no_such_list(std::span<const RatingList> lists, const Request& request) {
    const bool several_systems =
        std::ranges::count(lists, lists[0].system, &RatingList::system) < std::ssize(lists);
    const bool several_people = lists.front().subject != lists.back().subject;
    std::vector<std::string> names;
    for (const RatingList& list : lists.first(std::min<std::size_t>(lists.size(), 20))) {
        const std::string system(several_systems ? site_title_of(*list.system) : "");
        names.push_back(fmt::format(
            "{}{}{}{} ({})", several_people && !list.name.empty() ? list.name + "'s " : "", system,
            system.empty() ? "" : " ", name_of_list(list), list.played));
    }
    const char* option = request.speed ? "speed" : "system";
    return misuse(request.file.variant.empty() ? option : "variant", "The file has no such games.",
                  fmt::format("It has {}.", listed(names, "and")));
}

/// The likeliest first.
std::vector<const RatingList*> lists_asked_for(std::span<const RatingList> lists,
                                               const Request& request) {
    const std::string& variant = request.file.variant;
    std::vector<const RatingList*> asked;
    for (const RatingList& list : lists) {
        if ((request.system == nullptr || list.system == request.system) &&
            ((!request.speed && variant.empty()) ||
             (list.variant == variant && (!variant.empty() || list.speed == request.speed)))) {
            asked.push_back(&list);
        }
    }
    // A starting rating is for a list that needs one.
    const bool has_start = request.player.rating || request.unrated;
    std::ranges::stable_sort(asked, {}, [&](const RatingList* list) {
        return std::tuple(has_start && list->ratings != RatingList::Ratings::rules, list->subject,
                          request.speed && list->speed != request.speed);
    });
    return asked;
}

Result<void> refuse_one_persons_facts(const Request& request) {
    const Player& player = request.player;
    for (const auto& [option, is_given] : {std::pair{"rating", player.rating || request.unrated},
                                           {"games", player.games.has_value()},
                                           {"birth-year", player.birth_year.has_value()},
                                           {"peak", player.peak.has_value()},
                                           {"index", player.index.has_value()},
                                           {"age", player.age.has_value()},
                                           {"fide-rating", player.fide_rating.has_value()},
                                           {"cfc-rating", player.cfc_rating.has_value()}}) {
        if (is_given) {
            return misuse(option,
                          fmt::format("{} is one player's, and these are several.", marked(option)),
                          "Give each one's in a table, with " KFACTOR_OPTION("players") ".");
        }
    }
    return {};
}

/// The request with the player's row of the table beneath it. `takes_rating`: the row's one rating
/// is this list's.
Request with_listing(const RatingList& list, Request request, bool takes_rating) {
    if (!list.subject->listed || list.ratings != RatingList::Ratings::rules) {
        return request;
    }
    const ListedPlayer& listed = *list.subject->listed;
    Player row{.birth_year = listed.player.birth_year};
    const bool has_list = list.variant.empty() && list_at(listed, list.speed) != nullptr;
    if (takes_rating || has_list) {
        apply_listing(listed, list.speed, row);
        const auto shows_rating = [&](const Pick& pick) {
            return list.game(pick).shown.rating.has_value();
        };
        request.unrated |= (listed.states_rating || has_list) && !row.rating &&
                           !request.player.rating && std::ranges::none_of(list.games, shows_rating);
    }
    // What the request gives comes first.
    apply_listing(
        {.player = request.player, .states_rating = request.player.rating || request.unrated},
        Speed::standard, row);
    row.past = request.player.past == PastResults::mixed ? listed.player.past : request.player.past;
    row.ceiling = request.player.ceiling;
    row.marked_provisional = request.player.marked_provisional;
    request.player = std::move(row);
    return request;
}

} // namespace

ListChoice::ListChoice(Subjects found, const Request& request, std::string_view file)
    : subjects(std::move(found)), lists(lists_of(subjects, request)), notes(subjects.origin.notes),
      request_(request), file_(file) {}

Result<void> ListChoice::report_on_subjects() {
    const bool is_alone = subjects.all.size() == 1;
    for (const Subject& subject : subjects.all) {
        KFACTOR_CHECK(report_problems(subject.findings, file_, request_, notes,
                                      is_alone ? subject.name : ""));
        if (std::ranges::count(lists, &subject, &RatingList::subject) == 0) {
            notes.warn(
                fmt::format("There are no games to show for {}.",
                            subject.name.empty() ? "one of the files" : quote(subject.name)));
        }
    }
    if (!lists.empty()) {
        return {};
    }
    return std::unexpected(nothing_to_rate(subjects.all.front().findings, file_));
}

Result<void> ListChoice::settle() {
    if (std::ranges::count_if(subjects.all, [](const Subject& one) { return !one.name.empty(); }) >
        1) {
        KFACTOR_CHECK(refuse_one_persons_facts(request_));
    }
    KFACTOR_CHECK(report_on_subjects());
    asked = lists_asked_for(lists, request_);
    RatingList& only = lists.front();
    if (asked.empty() && lists.size() == 1 && !only.system_stated && request_.speed &&
        only.variant == request_.file.variant) {
        notes.warn(fmt::format("The games look like {}, and are rated as {}.", name_of_list(only),
                               to_string(*request_.speed)));
        only.speed = *request_.speed;
        only.speed_overruled = true;
        asked.push_back(&only);
    }
    if (asked.empty()) {
        return no_such_list(lists, request_);
    }
    return {};
}

Request ListChoice::request_for(const RatingList& list) const {
    Request request = request_;
    if (const RatingList& first = *asked.front(); &list != &first) {
        request.player = {.k = list.system == first.system ? request_.player.k : std::nullopt,
                          .birth_year =
                              list.name == first.name ? request_.player.birth_year : std::nullopt};
        request.unrated = false;
        request.given.clear();
        request.speed.reset();
        request.event.target.reset();
    }
    // A table's one rating is for the usual speed, or else for a player's only list.
    const auto rivals = std::ranges::count_if(lists, [&](const RatingList& other) {
        return other.subject == list.subject && other.ratings == RatingList::Ratings::rules;
    });
    const std::vector<Speed>& speeds = list.system->about().speeds;
    const System* usual = request_.system != nullptr ? request_.system : find_system("fide");
    return with_listing(list, std::move(request),
                        rivals == 1 ||
                            (list.system == usual && list.variant.empty() &&
                             list.speed == (speeds.empty() ? Speed::standard : speeds.front())));
}

} // namespace kfactor::detail
