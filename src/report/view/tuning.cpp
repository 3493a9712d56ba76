#include "model/text.hpp"
#include "report/view/club.hpp"
#include "report/view/tables.hpp"

#include <fmt/format.h>

#include <numbers>

namespace kfactor::view::building {
namespace {

std::string settings_text(std::optional<double> k, std::optional<double> home) {
    return joined("K " + number(k).text, " with home advantage ",
                  home == 0 ? "" : number(home).text);
}

Section trials(const LadderReport& report) {
    Table table = TableOf("Trials", schema::trial_keys(), report.trials,
                          {"k", "log_loss", "brier", "home", "log_loss_at_home"})
                      .table;
    table.facts = [&report](std::size_t at) {
        return RowFacts{.highlight = report.trials[at].k == report.best_k ? "best" : ""};
    };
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
    return TableOf("Calibration", schema::band_keys(), bands,
                   {"from", "games", "expected", "scored"})
        .table;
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
