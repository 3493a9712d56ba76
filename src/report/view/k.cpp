#include "report/view/cells.hpp"
#include "report/view/parts.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <utility>

namespace kfactor::view {

using namespace building;

View view_of(const KReport& report) {
    View view{.headline = {"K", std::string(report.system->about().title), number(report.k)}};
    view.sections.push_back(
        {"answer",
         "",
         {Line{fmt::format("K = {} ({})", view.headline.value.text, view.headline.subject),
               Line::Kind::headline},
          Line{report.reason},
          Line{.text = report.assumptions, .mentions = report.assumption_mentions}}});
    return tidied(std::move(view));
}

} // namespace kfactor::view
