#include "runners.hpp"

#include "failure.hpp"
#include "files/documents.hpp"
#include "output.hpp"
#include "text/reports.hpp"

#include <kfactor/kfactor.hpp>

#include <ctime>

namespace kfactor::cli {
namespace {

Date today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

Request request_for(std::string_view command, const Arguments& arguments) {
    return must(read_request(command, arguments.values, today()));
}

std::string own_value(const Arguments& arguments, std::string_view name) {
    const auto found = arguments.own.find(name);
    return found == arguments.own.end() ? "" : found->second;
}

FileName file_named(const Arguments& arguments, std::string_view option) {
    if (!arguments.own.contains(option)) {
        refuse_usage("The file is missing.", "Name one, or - for standard input.");
    }
    return {own_value(arguments, option), own_value(arguments, "encoding")};
}

RosterSource roster_source(const Arguments& arguments) {
    if (!arguments.own.contains("players")) {
        return {};
    }
    return [file = file_named(arguments, "players")](const PlayerFilter& filter) {
        return load_roster(file, filter);
    };
}

template <class Report>
void print_report(const Report& report, const Notes& notes, const Arguments& arguments) {
    const std::string format = own_value(arguments, "format");
    if (format == "json") {
        print_result(to_json(report));
    } else {
        print_result(format == "csv" ? to_csv(report) : to_text(report));
    }
    print_warnings(notes);
}

} // namespace

void run_game(const Arguments& arguments) {
    const GameReport report = must(rate_game(request_for("game", arguments)));
    print_report(report, notes_of(report), arguments);
}

void run_event(const Arguments& arguments) {
    const Request request = request_for("event", arguments);
    const EventReport report =
        must(arguments.own.contains("from")
                 ? rate_event(request, load_document(file_named(arguments, "from"), ""))
                 : rate_event(request));
    print_report(report, report.notes, arguments);
}

void run_history(const Arguments& arguments) {
    const Request request = request_for("history", arguments);
    const HistoryReport report = must(
        rate_history(request, load_document(file_named(arguments, "file"), request.player_name)));
    print_report(report, report.notes, arguments);
}

void run_tournament(const Arguments& arguments) {
    const Request request = request_for("tournament", arguments);
    const TournamentReport report = must(rate_tournament(
        request, load_document(file_named(arguments, "file"), ""), roster_source(arguments)));
    print_report(report, report.notes, arguments);
}

void run_k(const Arguments& arguments) {
    print_report(must(find_k(request_for("k", arguments))), {}, arguments);
}

} // namespace kfactor::cli
