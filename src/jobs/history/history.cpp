#include "kfactor/jobs/history.hpp"

#include "jobs/history/list_choice.hpp"
#include "jobs/history/rating.hpp"
#include "jobs/reading.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

/// Rates every list, and reports on one in detail.
class Historian {
public:
    Historian(Subjects subjects, const Request& request, std::string_view file)
        : choice_(std::move(subjects), request, file), request_(request), file_(file) {}

    Result<HistoryReport> report() && {
        KFACTOR_CHECK(choice_.settle());
        // A list without a starting rating gives way to the next.
        const RatingList* shown = choice_.asked.front();
        Result<HistoryReport> main = rate_list(*shown, choice_.request_for(*shown));
        for (const RatingList* list : std::span(choice_.asked).subspan(1)) {
            if (!main && main.error().option == "rating") {
                if (auto next = rate_list(*list, choice_.request_for(*list))) {
                    main = std::move(next);
                    shown = list;
                }
            }
        }
        KFACTOR_TRY(HistoryReport report, std::move(main));
        KFACTOR_CHECK(report_problems(report.source.findings, file_, request_, choice_.notes));
        Findings findings = shown->subject->findings;
        findings.append(report.source.findings, "", 0);
        findings.leave_out(outside_dates, shown->rated - report.rows.size());
        for (const RatingList& list : choice_.lists) {
            report.pools.push_back(&list == shown ? summary_of(report) : other_list(list, *shown));
            if (&list != shown && list.subject == shown->subject) {
                findings.leave_out(list.system == shown->system ? "other speed or variant"
                                                                : "other system",
                                   list.rated);
            }
        }
        report.source.findings = std::move(findings);
        report.notes.append(choice_.notes);
        return report;
    }

private:
    static HistoryList summary_of(HistoryList& list) {
        auto rows = std::move(list.rows);
        auto course = std::move(list.trend.course);
        HistoryList summary = list;
        list.rows = std::move(rows);
        list.trend.course = std::move(course);
        return summary;
    }

    HistoryList other_list(const RatingList& list, const RatingList& shown) {
        auto rated = rate_list(list, choice_.request_for(list));
        HistoryReport report = rated ? std::move(*rated) : results_of(list, request_);
        HistoryList pool = summary_of(report);
        const std::string label(
            trim(fmt::format("{} {}", list.name == shown.name ? "" : list.name + ",", pool.title)));
        if (!rated) {
            const bool lacks_start = rated.error().option == "rating";
            pool.caveat = lacks_start ? "no starting rating" : "not rated";
            if (!lacks_start || list.subject->listed) {
                choice_.notes.warn(
                    fmt::format("{}: {} {}", label, message_of(rated.error()),
                                marked(rated.error().remedy, rated.error().remedy_mentions)));
            }
        }
        for (const Note& note : pool.notes) {
            if (note.warning && !pool.followed) {
                choice_.notes.warn(fmt::format("{}: {}", label, marked(note.text, note.mentions)));
            }
        }
        pool.choice = choice_of(list, "Show " + label);
        return pool;
    }

    std::vector<Offer> choice_of(const RatingList& list, const std::string& label) const {
        const bool by_system = list.ratings != RatingList::Ratings::log &&
                               std::ranges::count(choice_.lists, list.system, &RatingList::system) <
                                   std::ssize(choice_.lists);
        const bool by_speed = list.variant.empty() || list.speed == Speed::correspondence;
        std::vector<Offer> offers{
            {label, "speed", std::string(by_speed ? to_string(list.speed) : "")},
            {label, "variant", list.variant}};
        if (by_system || list.ratings == RatingList::Ratings::log) {
            offers.push_back(
                {label, "system", std::string(by_system ? list.system->about().name : "")});
        }
        if (choice_.subjects.all.size() > 1 && !list.subject->name.empty()) {
            std::string names = replace_all(list.name, "|", "\\|");
            for (const Subject& other : choice_.subjects.all) {
                if (&other != list.subject && !other.name.empty()) {
                    names.append("|").append(replace_all(other.name, "|", "\\|"));
                }
            }
            offers.push_back({label, "player", names});
        }
        // What was typed for one list must not follow to another.
        for (const std::string& option : request_.given) {
            if (&list != choice_.asked.front() &&
                one_of(option, {"rating", "games", "peak", "rd", "volatility", "index", "floor",
                                "ceiling", "target", "k"})) {
                offers.push_back({label, option, ""});
            }
        }
        return offers;
    }

    ListChoice choice_;
    const Request& request_;
    std::string_view file_;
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
    const std::string_view file = sole_name(documents);
    return rate_every_reading(
        request,
        [&](const ReadOptions& options) {
            return subjects_in(documents, request, options, players ? once : RosterSource());
        },
        [&](Subjects subjects) { return Historian(std::move(subjects), request, file).report(); },
        [](const HistoryReport& one, const HistoryReport& other) {
            const auto rating_of = [](const HistoryList& pool) { return pool.after.rating; };
            return std::ranges::equal(one.rows, other.rows, {}, &GameRow::new_rating,
                                      &GameRow::new_rating) &&
                   std::ranges::equal(one.pools, other.pools, {}, rating_of, rating_of);
        });
}

Result<HistoryReport> rate_history(const Request& request, const Document& document) {
    return rate_history(request, {&document, 1});
}

} // namespace kfactor
