#include "kfactor/model/error.hpp"

namespace kfactor {

std::string to_string(const Error& error) {
    return (error.place.empty() ? "" : error.place + ": ") + error.message +
           (error.remedy.empty() ? "" : " " + error.remedy);
}

} // namespace kfactor
