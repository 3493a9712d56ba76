#pragma once

#include <cstddef>
#include <functional>

namespace kfactor::detail::fit {

/// Hears the share done, and returns whether to go on.
using ReportShare = std::function<bool(double)>;

/// Turns the lower triangle of a square matrix, stored by columns, into the inverse of the whole.
bool invert_anywhere(double* entries, std::ptrdiff_t size, const ReportShare& progress);

/// The same source, which an optimised build for x86-64 compiles a second time.
bool invert_with_avx2(double* entries, std::ptrdiff_t size, const ReportShare& progress);

} // namespace kfactor::detail::fit
