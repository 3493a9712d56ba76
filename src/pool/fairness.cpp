#include "pool/fairness.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kfactor::detail {
namespace {

double sum_of_first(std::span<const double> ratings, const std::vector<bool>& first) {
    double sum = 0;
    for (std::size_t index = 0; index < ratings.size(); ++index) {
        sum += first[index] ? ratings[index] : 0;
    }
    return sum;
}

/// Makes the exchange of two players that brings the first team's sum nearest to the aim, if any
/// does.
bool improve(std::span<const double> ratings, double aim, std::vector<bool>& first) {
    const double excess = sum_of_first(ratings, first) - aim;
    double best = std::abs(excess) - 1e-9;
    std::optional<std::pair<std::size_t, std::size_t>> exchange;
    for (std::size_t out = 0; out < ratings.size(); ++out) {
        for (std::size_t in = 0; first[out] && in < ratings.size(); ++in) {
            if (const double gap = std::abs(excess - ratings[out] + ratings[in]);
                !first[in] && gap < best) {
                best = gap;
                exchange = {out, in};
            }
        }
    }
    if (exchange) {
        first[exchange->first] = false;
        first[exchange->second] = true;
    }
    return exchange.has_value();
}

} // namespace

std::optional<std::size_t> odd_one_out(std::span<const double> ratings) {
    if (ratings.size() % 2 == 0) {
        return std::nullopt;
    }
    // Resting the player two places further down changes one pair.
    std::size_t best = 0;
    double gaps = 0;
    double least = 0;
    for (std::size_t out = 2; out < ratings.size(); out += 2) {
        gaps += (ratings[out - 2] - ratings[out - 1]) - (ratings[out - 1] - ratings[out]);
        if (gaps <= least) {
            least = gaps;
            best = out;
        }
    }
    return best;
}

std::vector<bool> fairest_split(std::span<const double> ratings, bool by_sum) {
    const std::size_t size = (ratings.size() + 1) / 2;
    const double share =
        by_sum ? 0.5 : static_cast<double>(size) / static_cast<double>(ratings.size());
    const double aim = share * std::reduce(ratings.begin(), ratings.end());
    std::vector<bool> first(ratings.size());
    if (ratings.size() > most_split_exactly) {
        for (std::size_t index = 0; index < ratings.size(); index += 2) {
            first[index] = true;
        }
        while (improve(ratings, aim, first)) {
        }
        return first;
    }
    std::fill_n(first.begin(), size, true);
    std::vector<bool> best = first;
    double least = HUGE_VAL;
    for (bool more = true; more; more = std::prev_permutation(first.begin(), first.end())) {
        if (const double gap = std::abs(sum_of_first(ratings, first) - aim); gap < least - 1e-9) {
            least = gap;
            best = first;
        }
    }
    return best;
}

} // namespace kfactor::detail
