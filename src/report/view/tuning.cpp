#include "model/text.hpp"
#include "report/view/cells.hpp"
#include "report/view/club.hpp"

#include <fmt/format.h>

#include <numbers>

namespace kfactor::view::building {
namespace {

std::string settings_text(std::optional<double> k, std::optional<double> home) {
    return joined("K " + number(k).text, " with home advantage ",
                  home == 0 ? "" : number(home).text);
}

Section trials(const LadderReport& report) {
    const std::span<const Trial> rows = report.trials;
    const Table table{
        "Trials",
        rows.size(),
        {{"k", "K", Kind::ordinal, [rows](std::size_t at) { return number(rows[at].k); }},
         {"log_loss", "Log loss", Kind::number,
          [rows](std::size_t at) { return fixed(rows[at].log_loss, 5); }},
         {"brier", "Brier score", Kind::number,
          [rows](std::size_t at) { return fixed(rows[at].brier, 5); }},
         {"home", "Best home", Kind::number,
          [rows](std::size_t at) { return number(rows[at].home); }},
         {"log_loss_at_home", "Log loss with it", Kind::number,
          [rows](std::size_t at) { return fixed(rows[at].log_loss_at_home, 5); }}},
        [rows, &report](std::size_t at) {
            return RowFacts{.highlight = rows[at].k == report.best_k ? "best" : ""};
        }};
    const std::string title =
        settings_text(report.best_k, report.best_home) + " predicted the next game best";
    return {"trials", title, {Line{title + ".", Line::Kind::headline}, table}};
}

Table held_out_table(const LadderReport& report) {
    const Validation& test = *report.validation;
    const std::array labels{"Tuned: " + settings_text(test.k, test.home),
                            "As set: " + settings_text(report.k, report.context.tuning.home),
                            std::string("A coin")};
    const std::array losses{test.log_loss, test.untuned_log_loss, std::numbers::ln2};
    return {"Later games",
            labels.size(),
            {{"settings", "Settings", Kind::text,
              [labels](std::size_t at) { return words(labels[at]); }},
             {"log_loss", "Log loss", Kind::number,
              [losses](std::size_t at) { return fixed(losses[at], 5); }}}};
}

Table calibration_table(std::span<const Band> bands) {
    return {"Calibration",
            bands.size(),
            {{"band", "Favourite's chance", Kind::text,
              [bands](std::size_t at) {
                  return words(fmt::format("{:.0f} to {}", 100 * bands[at].from,
                                           percent(bands[at].to).text));
              }},
             {"games", "Games", Kind::number,
              [bands](std::size_t at) { return whole(bands[at].games); }},
             {"expected", "Expected", Kind::number,
              [bands](std::size_t at) { return percent(bands[at].expected); }},
             {"scored", "Scored", Kind::outcome,
              [bands](std::size_t at) { return percent(bands[at].scored); }}}};
}

} // namespace

std::vector<Section> tuning_sections(const LadderReport& report) {
    if (!report.best_k) {
        return {};
    }
    std::vector<Section> sections{trials(report)};
    if (const auto& test = report.validation) {
        sections.push_back(
            {"validation",
             "On games that it was not tuned on",
             {Line{fmt::format(
                  "Tuned on the first {} alone, and tested on the last {}. Lower is better.",
                  detail::count_of(test->tuned_on, "game"), test->tested_on)},
              held_out_table(report), calibration_table(test->calibration)}});
    }
    return sections;
}

} // namespace kfactor::view::building
