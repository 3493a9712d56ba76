#include "commands.hpp"

#include "dispatch/jobs.hpp"
#include "model/text.hpp"
#include "runners.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::cli {
namespace {

Command job_command(std::string_view name, std::string_view syntax, std::string_view common,
                    std::vector<std::string_view> examples) {
    const dispatch::Job& job = *dispatch::find_job(name);
    return {name,    job.summary,          syntax, job.positionals, std::move(examples),
            run_job, detail::words(common)};
}

} // namespace

std::span<const Command> commands() {
    static const std::vector<Command> all{
        job_command(
            "game", "RATING OPPONENT [RESULT] [OPTIONS]", "system k games birth-year speed",
            {"game 1400 1600 win -k 40", "game 2750 2725 draw --system fide", "game 1500 1700"}),
        job_command("event", "[RATING] (--opponents LIST --results LIST | --from FILE)",
                    "opponents results from system k birth-year target",
                    {"event 1800 --opponents 1750,1820,1900 --results 1,0.5,0",
                     "event 1800 --opponents 1750,1820,1900 --results \"W ? ?\" --target 1820",
                     "event unrated --system fide --opponents 1750,1820 --results W,D",
                     "event --from card.txt"}),
        job_command(
            "norm", "(--opponents LIST --titles LIST ... | --from FILE)",
            "from rounds player opponents results titles federations federation",
            {"norm --from card.txt --rounds 9", "norm --from open.trf --player Polgar --host HUN"}),
        job_command("k", "RATING [OPTIONS]", "games birth-year peak system",
                    {"k 1650 --games 12", "k 2100 --birth-year 2012"}),
        job_command("history", "FILE... [OPTIONS]",
                    "rating player players speed since system output",
                    {"history log.csv --rating 1650", "history games.pgn --player Polgar"}),
        job_command("tournament", "FILE [OPTIONS]", "players player norms sort top system output",
                    {"tournament open.trf",
                     "tournament open.trf --under 1800 --sort performance --top 3",
                     "tournament open.trf --norms --output report.html",
                     "tournament open.trf --players players_list.zip --output report.xlsx"}),
        job_command("ladder", "FILE... [OPTIONS]",
                    "system k players changes-since min-games player output",
                    {"ladder results.xlsx --min-games 5",
                     "ladder results.xlsx --changes-since 7d --output index.html",
                     "ladder doubles.csv --teams --system openskill",
                     "ladder league.csv --home 100 --margin football",
                     "ladder games.pgn.gz --speed blitz --top 100", "ladder results.csv --tune"}),
        job_command("fit", "FILE... [OPTIONS]", "anchor home prior top output",
                    {"fit engines.pgn --anchor Old=2000", "fit league.csv --home fit",
                     "fit counts.csv --prior 1"}),
        job_command("read", "FILE... [OPTIONS]", "columns words where date-order encoding",
                    {"read results.xlsx", "read results.csv --columns \"Who won?=winner\"",
                     "read january.pgn february.pgn"}),
        {"web", "Open the calculator in the browser; it works offline", "", {}, {"web"}, run_web},
    };
    return all;
}

std::vector<Option> options_of(const Command& command) {
    return dispatch::options_of(command.name);
}

bool is_own_option(std::string_view name) {
    const std::span<const Option> own = dispatch::front_end_options();
    return std::ranges::find(own, name, &Option::name) != own.end();
}

} // namespace kfactor::cli
