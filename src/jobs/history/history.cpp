#include "kfactor/jobs/history.hpp"

#include "jobs/history/rating.hpp"
#include "jobs/reading.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

std::string name_of_list(const RatingList& list) {
    return list.variant.empty() ? std::string(to_string(list.speed)) : list.variant;
}

std::unexpected<Error> no_such_list(std::span<const RatingList> lists, const Request& request) {
    const bool several_systems =
        std::ranges::count(lists, lists[0].system, &RatingList::system) < std::ssize(lists);
    std::vector<std::string> names;
    for (const RatingList& list : lists.first(std::min<std::size_t>(lists.size(), 20))) {
        names.emplace_back(
            trim(fmt::format("{} {} ({})", several_systems ? site_title_of(*list.system) : "",
                             name_of_list(list), list.played)));
    }
    const char* option = request.speed ? "speed" : "system";
    return misuse(request.file.variant.empty() ? option : "variant", "The file has no such games.",
                  fmt::format("It has {}.", listed(names, "and")));
}

/// The places of the lists that the request may mean, the likeliest first.
std::vector<std::size_t> lists_asked_for(std::span<const RatingList> lists,
                                         const Request& request) {
    const std::string& variant = request.file.variant;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < lists.size(); ++place) {
        const RatingList& list = lists[place];
        if ((request.system == nullptr || list.system == request.system) &&
            ((!request.speed && variant.empty()) ||
             (list.variant == variant && (!variant.empty() || list.speed == request.speed)))) {
            places.push_back(place);
        }
    }
    // A starting rating is for a list that needs one.
    const bool has_start = request.player.rating || request.unrated;
    std::ranges::stable_sort(places, {}, [&](std::size_t place) {
        const RatingList& list = lists[place];
        return std::tuple(list.subject, request.speed && list.speed != request.speed,
                          has_start && list.ratings != RatingList::Ratings::rules);
    });
    return places;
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

/// Rates every list, and reports on one in detail.
class Historian {
public:
    Historian(Subjects subjects, const Request& request, std::string_view file)
        : subjects_(std::move(subjects)), request_(request), file_(file),
          lists_(lists_of(subjects_, request)), notes_(subjects_.origin.notes) {}

    Result<HistoryReport> report() && {
        const auto people = std::ranges::count_if(
            subjects_.all, [](const Subject& subject) { return !subject.name.empty(); });
        if (people > 1) {
            KFACTOR_CHECK(refuse_one_persons_facts(request_));
        }
        KFACTOR_CHECK(report_on_subjects());
        KFACTOR_TRY(const std::vector<std::size_t> asked, choose_lists());
        first_ = &lists_[asked.front()];

        // A list without a starting rating gives way to the next.
        Result<HistoryReport> main = rate_list(*first_, told_of(*first_));
        const RatingList* shown = first_;
        for (const std::size_t place : std::span(asked).subspan(1)) {
            if (!main && main.error().option == "rating") {
                if (auto next = rate_list(lists_[place], told_of(lists_[place]))) {
                    main = std::move(next);
                    shown = &lists_[place];
                }
            }
        }
        KFACTOR_TRY(HistoryReport report, std::move(main));
        KFACTOR_CHECK(report_problems(report.source.findings, file_, request_, notes_));
        Findings findings = shown->subject->findings;
        findings.append(report.source.findings, "", 0);
        for (const RatingList& list : lists_) {
            report.pools.push_back(&list == shown ? summary_of(report) : other_list(list, *shown));
            if (&list != shown && list.subject == shown->subject) {
                findings.leave_out(list.system == shown->system ? "other speed or variant"
                                                                : "other system",
                                   list.shown);
            }
        }
        report.source.findings = std::move(findings);
        report.notes.append(notes_);
        return report;
    }

private:
    Result<void> report_on_subjects() {
        const bool is_alone = subjects_.all.size() == 1;
        for (const Subject& subject : subjects_.all) {
            KFACTOR_CHECK(report_problems(subject.findings, file_, request_, notes_,
                                          is_alone ? subject.name : ""));
            if (std::ranges::count(lists_, &subject, &RatingList::subject) == 0) {
                notes_.warn(
                    fmt::format("There are no games to show for {}.",
                                subject.name.empty() ? "one of the files" : quote(subject.name)));
            }
        }
        if (!lists_.empty()) {
            return {};
        }
        return std::unexpected(nothing_to_rate(subjects_.all.front().findings, file_));
    }

    Result<std::vector<std::size_t>> choose_lists() {
        std::vector<std::size_t> asked = lists_asked_for(lists_, request_);
        RatingList& only = lists_.front();
        if (asked.empty() && lists_.size() == 1 && !only.system_stated && request_.speed &&
            only.variant == request_.file.variant) {
            notes_.warn(fmt::format("The games look like {}, and are rated as {}.",
                                    name_of_list(only), to_string(*request_.speed)));
            only.speed = *request_.speed;
            only.speed_overruled = true;
            asked.push_back(0);
        }
        if (asked.empty()) {
            return no_such_list(lists_, request_);
        }
        return asked;
    }

    /// The request's facts are those of the list that it means. Only K and age hold beyond it.
    Told told_of(const RatingList& list) const {
        Told told{request_};
        if (&list != first_) {
            told.request.player = {
                .k = list.system == first_->system ? request_.player.k : std::nullopt,
                .birth_year =
                    list.name == first_->name ? request_.player.birth_year : std::nullopt};
            told.request.unrated = false;
            told.request.given.clear();
            told.request.speed.reset();
            told.request.event.target.reset();
        }
        // A table's one rating is for the usual speed, or else for a player's only list.
        const auto rivals = std::ranges::count_if(lists_, [&](const RatingList& other) {
            return other.subject == list.subject && other.ratings == RatingList::Ratings::rules;
        });
        const std::vector<Speed>& speeds = list.system->about().speeds;
        const System* usual = request_.system != nullptr ? request_.system : find_system("fide");
        told.takes_rating =
            rivals == 1 || (list.system == usual && list.variant.empty() &&
                            list.speed == (speeds.empty() ? Speed::standard : speeds.front()));
        return told;
    }

    static Pool summary_of(Pool& list) {
        auto rows = std::move(list.rows);
        auto course = std::move(list.trend.course);
        Pool summary = list;
        list.rows = std::move(rows);
        list.trend.course = std::move(course);
        return summary;
    }

    Pool other_list(const RatingList& list, const RatingList& shown) {
        auto rated = rate_list(list, told_of(list));
        HistoryReport report = rated ? std::move(*rated) : results_of(list, request_);
        Pool pool = summary_of(report);
        const std::string label(
            trim(fmt::format("{} {}", list.name == shown.name ? "" : list.name + ",", pool.title)));
        if (!rated) {
            const bool lacks_start = rated.error().option == "rating";
            pool.caveat = lacks_start ? "no starting rating" : "not rated";
            if (!lacks_start || list.subject->listed) {
                notes_.warn(
                    fmt::format("{}: {} {}", label, message_of(rated.error()),
                                marked(rated.error().remedy, rated.error().remedy_mentions)));
            }
        }
        for (const Note& note : pool.notes) {
            if (note.warning && !pool.followed) {
                notes_.warn(fmt::format("{}: {}", label, marked(note.text, note.mentions)));
            }
        }
        pool.choice = choice_of(list, "Show " + label);
        return pool;
    }

    std::vector<Offer> choice_of(const RatingList& list, const std::string& label) const {
        const bool by_system =
            list.ratings != RatingList::Ratings::log &&
            std::ranges::count(lists_, list.system, &RatingList::system) < std::ssize(lists_);
        const bool by_speed = list.variant.empty() || list.speed == Speed::correspondence;
        std::vector<Offer> offers{
            {label, "speed", std::string(by_speed ? to_string(list.speed) : "")},
            {label, "variant", list.variant}};
        if (by_system || list.ratings == RatingList::Ratings::log) {
            offers.push_back(
                {label, "system", std::string(by_system ? list.system->about().name : "")});
        }
        if (subjects_.all.size() > 1 && !list.subject->name.empty()) {
            std::string names = replace_all(list.name, "|", "\\|");
            for (const Subject& other : subjects_.all) {
                if (&other != list.subject && !other.name.empty()) {
                    names.append("|").append(replace_all(other.name, "|", "\\|"));
                }
            }
            offers.push_back({label, "player", names});
        }
        // What was typed for one list must not follow to another.
        for (const std::string& option : request_.given) {
            if (&list != first_ && one_of(option, {"rating", "games", "peak", "rd", "volatility",
                                                   "index", "floor", "ceiling", "target", "k"})) {
                offers.push_back({label, option, ""});
            }
        }
        return offers;
    }

    Subjects subjects_;
    const Request& request_;
    std::string_view file_;
    std::vector<RatingList> lists_;
    Notes notes_;
    const RatingList* first_ = nullptr; ///< The list that the request means.
};

} // namespace

Result<HistoryReport> rate_history(const Request& request, std::span<const Document> documents,
                                   const RosterSource& players) {
    if (documents.empty()) {
        return misuse("file", "The file is missing.", "Give one or more.");
    }
    if (request.file.since && request.file.until && request.file.since > request.file.until) {
        return misuse("since", "The first day is after the last.",
                      "Correct " KFACTOR_OPTION("since") " or " KFACTOR_OPTION("until") ".");
    }
    // Dates that read in several ways have the files read again, but a roster comes only once.
    std::optional<Result<Roster>> roster;
    const RosterSource once = [&](const PlayerFilter& filter) {
        return roster ? *roster : roster.emplace(players(filter));
    };
    const std::string_view file = documents.size() == 1 ? documents[0].name : std::string_view();
    return rate_every_reading(
        request,
        [&](const ReadOptions& options) {
            return subjects_in(documents, request, options, players ? once : RosterSource());
        },
        [&](Subjects subjects) { return Historian(std::move(subjects), request, file).report(); },
        [](const HistoryReport& one, const HistoryReport& other) {
            const auto rating_of = [](const Pool& pool) { return pool.after.rating; };
            return std::ranges::equal(one.rows, other.rows, {}, &GameRow::new_rating,
                                      &GameRow::new_rating) &&
                   std::ranges::equal(one.pools, other.pools, {}, rating_of, rating_of);
        });
}

Result<HistoryReport> rate_history(const Request& request, const Document& document) {
    return rate_history(request, {&document, 1});
}

} // namespace kfactor
