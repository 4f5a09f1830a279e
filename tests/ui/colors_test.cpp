#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "ui/style/theme.h"

namespace jsongauge::ui {
namespace {

using Triple = std::array<double, 3>;
using Vision = std::array<Triple, 3>;

// Normal vision, then full protanopia, deuteranopia and tritanopia on linear RGB (Machado, Oliveira and Fernandes,
// 2009).
constexpr std::array<Vision, 4> visions{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

/// Linear sRGB to XYZ, as shares of the white point.
constexpr Vision toXyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};

Triple through(const Vision& matrix, const Triple& color) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
        return std::clamp(row[0] * color[0] + row[1] * color[1] + row[2] * color[2], 0.0, 1.0);
    });
    return result;
}

Triple xyzOf(const QColor& color, const Vision& vision) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return through(toXyz, through(vision, {linear(color.redF()), linear(color.greenF()), linear(color.blueF())}));
}

Triple labOf(const QColor& color, const Vision& vision) {
    const auto bend = [](double part) { return part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116; };
    const auto [x, y, z] = xyzOf(color, vision);
    return {116 * bend(y) - 16, 500 * (bend(x) - bend(y)), 200 * (bend(y) - bend(z))};
}

/// The CIE76 difference for the reader who sees the least of it. About 2 is just noticeable.
double leastDifference(const QColor& first, const QColor& second) {
    double least = 1000;
    for (const Vision& vision : visions) {
        const Triple one = labOf(first, vision);
        const Triple other = labOf(second, vision);
        least = std::min(least, std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]));
    }
    return least;
}

/// As WCAG 2 defines it.
double contrastOf(const QColor& first, const QColor& second) {
    const double ratio = (xyzOf(first, visions[0])[1] + 0.05) / (xyzOf(second, visions[0])[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

class Colors : public testing::TestWithParam<bool> {
protected:
    const Theme& theme = Theme::of(GetParam());
};

INSTANTIATE_TEST_SUITE_P(LightAndDark, Colors, testing::Bool());

TEST(ColorBlindness, ConfusesARedWithAGreen) {
    EXPECT_LT(leastDifference(0xd62728, 0x2ca02c), 10);
}

TEST_P(Colors, EnginesThatShareAShapeLookDifferentToEveryReader) {
    for (int one = 0; one < 20; ++one) {
        for (int other = 0; other < one; ++other) {
            if (engineShape(one) == engineShape(other)) {
                EXPECT_GT(leastDifference(theme.engineColor(one), theme.engineColor(other)), 25) << one << ' ' << other;
            }
        }
    }
}

TEST_P(Colors, CpuCategoriesLookDifferentToEveryReader) {
    using enum CpuCategory;
    constexpr std::array categories{Codec, Memory, Http, Kernel, Runtime, Other};
    for (std::size_t one = 0; one < categories.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            EXPECT_GT(leastDifference(theme.categoryColor(categories[one]), theme.categoryColor(categories[other])), 12)
                << one << ' ' << other;
        }
    }
}

TEST_P(Colors, TextMeetsWcagAA) {
    for (const QColor& text : {theme.text, theme.mutedText, theme.accent, theme.warning, theme.danger}) {
        for (const QColor& background : {theme.window, theme.surface, theme.hover}) {
            EXPECT_GE(contrastOf(text, background), 4.5) << text.name().toStdString();
        }
    }
}

}  // namespace
}  // namespace jsongauge::ui
