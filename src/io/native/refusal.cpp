#include "io/refusal.hpp"

namespace kfactor::io::detail {

void refuse(Error error) {
    throw Refusal(std::move(error));
}

} // namespace kfactor::io::detail
