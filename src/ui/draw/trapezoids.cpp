#include "ui/draw/trapezoids.hpp"

#include <algorithm>
#include <set>

namespace shadowlight::ui {
namespace {

struct FillEdge {
    Point top{};
    Point bottom{};
    int winding = 0;

    Point at(float y) const { return {glm::mix(top.x, bottom.x, (y - top.y) / (bottom.y - top.y)), y}; }
};

std::vector<FillEdge> sloping_edges_of(std::span<const content::Contour> contours) {
    std::vector<FillEdge> edges;
    for (const content::Contour& contour : contours) {
        Point from = contour.points.back();
        for (const Point to : contour.points) {
            if (from.y < to.y) edges.push_back({from, to, 1});
            if (from.y > to.y) edges.push_back({to, from, -1});
            from = to;
        }
    }
    return edges;
}

std::optional<float> crossing_height(const FillEdge& one, const FillEdge& other) {
    const float top = std::max(one.top.y, other.top.y);
    const float bottom = std::min(one.bottom.y, other.bottom.y);
    if (top >= bottom) return std::nullopt;
    const float gap_above = one.at(top).x - other.at(top).x;
    const float gap_below = one.at(bottom).x - other.at(bottom).x;
    if (gap_above * gap_below >= 0.0F) return std::nullopt;
    return glm::mix(top, bottom, gap_above / (gap_above - gap_below));
}

// Between two heights where no edge begins, ends or crosses another.
void fill_band(std::span<const FillEdge> edges, float top, float bottom, content::FillRule rule,
               std::vector<Trapezoid>& pieces) {
    std::vector<FillEdge> within;
    for (const FillEdge& edge : edges)
        if (edge.top.y <= top && edge.bottom.y >= bottom)
            within.push_back({edge.at(top), edge.at(bottom), edge.winding});
    std::ranges::sort(within, {}, [](const FillEdge& edge) { return edge.top.x + edge.bottom.x; });

    const auto is_inside = [rule](int turns) { return (rule == content::FillRule::EvenOdd ? turns % 2 : turns) != 0; };
    FillEdge left;
    int winding = 0;
    for (const FillEdge& edge : within) {
        if (!is_inside(winding)) left = edge;
        winding += edge.winding;
        if (!is_inside(winding)) pieces.push_back({left.top, edge.top, edge.bottom, left.bottom});
    }
}

}  // namespace

std::optional<std::vector<Trapezoid>> trapezoids_inside(std::span<const content::Contour> contours,
                                                        content::FillRule rule, std::size_t most) {
    const std::vector<FillEdge> edges = sloping_edges_of(contours);
    std::set<float> heights;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        heights.insert({edges[i].top.y, edges[i].bottom.y});
        for (std::size_t j = 0; j < i; ++j)
            if (const std::optional<float> height = crossing_height(edges[i], edges[j])) heights.insert(*height);
        if (heights.size() > most + 1) return std::nullopt;
    }

    std::vector<Trapezoid> pieces;
    std::optional<float> top;
    for (const float bottom : heights) {
        if (top) fill_band(edges, *top, bottom, rule, pieces);
        if (pieces.size() > most) return std::nullopt;
        top = bottom;
    }
    return pieces;
}

}  // namespace shadowlight::ui
