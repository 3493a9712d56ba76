#include "kfactor/jobs/k.hpp"

#include "jobs/setup.hpp"
#include "model/failure.hpp"

#include <fmt/format.h>

#include <utility>

namespace kfactor {

using namespace detail;

Result<KReport> find_k(const Request& request) {
    KFACTOR_CHECK(require_rating(request));
    KFACTOR_TRY(const Setup setup, set_up(request, {.system = "fide", .job = "k"}));
    auto choice = setup.system->k_factor(request.player, setup.context);
    if (!choice) {
        return misuse("system", fmt::format("{} has no K-factor.", setup.system->about().title),
                      "Leave out " KFACTOR_OPTION("system") " for FIDE's.");
    }
    return KReport{std::move(*choice), setup.system, request.player.rating};
}

} // namespace kfactor
