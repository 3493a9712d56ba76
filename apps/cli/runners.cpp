#include "runners.hpp"

#include "failure.hpp"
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
    const EventReport report = must(rate_event(request_for("event", arguments)));
    print_report(report, report.notes, arguments);
}

void run_k(const Arguments& arguments) {
    print_report(must(find_k(request_for("k", arguments))), {}, arguments);
}

} // namespace kfactor::cli
