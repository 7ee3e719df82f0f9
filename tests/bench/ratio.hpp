// Two pieces of work timed against each other, and the row of the table that says how they compare.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string_view>
#include <vector>

namespace shadowlight {

// By the processor's clock, which leaves out the time that other programs take.
template <typename Work>
double seconds_of(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Each side does its work and returns the seconds that it took. They take turns, so that both meet the same machine,
// and the answer is the median of `top` over `bottom`.
template <typename Top, typename Bottom>
double median_ratio(Top top, Bottom bottom) {
    constexpr int kRounds = 21;
    std::vector<double> ratios(kRounds);
    for (double& ratio : ratios) {
        const double top_seconds = top();
        ratio = top_seconds / bottom();
    }
    std::ranges::sort(ratios);
    return ratios[kRounds / 2];
}

inline void print_row(std::string_view what, std::string_view target, std::string_view measured) {
    fmt::print("| {} | {} | {} |\n", what, target, measured);
    std::fflush(stdout);
}

}  // namespace shadowlight
