#include "ui/style/theme.h"

#include <QFontInfo>
#include <QGuiApplication>
#include <QPalette>

#include <array>
#include <cstdlib>

namespace jsongauge::ui {
namespace {

// The first ten come from Okabe and Ito's and Paul Tol's palettes for colour-blind readers, or lie close to them.
// No twenty colours are safe for everyone, so a row has the engine's name and a curve its shape.
constexpr std::array<QRgb, 20> engineColors{0x0072b2, 0x56b4e9, 0xd55e00, 0xe69f00, 0xcc79a7, 0x882255, 0x009e73,
                                            0x6a51c2, 0x999933, 0x4fd0c5, 0xee3377, 0xffa08a, 0x8c5a2b, 0x117733,
                                            0xb49cf0, 0xe3cf3f, 0x22307a, 0xaa44c0, 0x94d266, 0xb01c1c};

/// How bright a colour looks, from 0 to 1.
double brightness(const QColor& color) {
    return 0.299 * color.redF() + 0.587 * color.greenF() + 0.114 * color.blueF();
}

}  // namespace

const Theme& Theme::of(bool dark) {
    static const Theme lightTheme{.dark = false,
                                  .window = 0xf3f4f7,
                                  .surface = 0xffffff,
                                  .text = 0x1b2029,
                                  .mutedText = 0x626b7a,
                                  .border = 0xd5d9e0,
                                  .grid = 0xe9ebf0,
                                  .accent = 0x2160d6,
                                  .hover = 0xf0f3f9,
                                  .selection = 0xdde8fc,
                                  .warning = 0x955a00,
                                  .danger = 0xbd2a22};
    static const Theme darkTheme{.dark = true,
                                 .window = 0x16191e,
                                 .surface = 0x1f232a,
                                 .text = 0xe7eaf0,
                                 .mutedText = 0x9ba4b3,
                                 .border = 0x3a414d,
                                 .grid = 0x2e343d,
                                 .accent = 0x6ca4ff,
                                 .hover = 0x292f39,
                                 .selection = 0x293c5c,
                                 .warning = 0xf0b64f,
                                 .danger = 0xff8a80};
    return dark ? darkTheme : lightTheme;
}

const Theme& Theme::current() {
    return of(brightness(QGuiApplication::palette().color(QPalette::Window)) < 0.5);
}

QColor Theme::engineColor(int order, int repeat) const {
    QColor color = engineColors[static_cast<std::size_t>(order) % engineColors.size()];
    if (dark && brightness(color) < 0.36) {
        color = blend(color.lighter(125), Qt::white, 0.12);
    }
    // Repeats keep the hue, and are by turns lighter and darker.
    if (repeat > 0) {
        const int step = (repeat + 1) / 2;
        color = blend(color, repeat % 2 == 1 ? Qt::white : Qt::black, 0.8 * step / (step + 1));
    }
    return color;
}

QColor Theme::seriesColor(const Result& result) const {
    const std::size_t mark = result.cell.series.rfind('#');
    const long number = mark == std::string::npos ? 1 : std::strtol(&result.cell.series[mark + 1], nullptr, 10);
    return engineColor(result.engine.order, static_cast<int>(std::clamp(number, 1L, 100L)) - 1);
}

QColor Theme::categoryColor(CpuCategory category) const {
    // Subdued, because in a chart of engines the strong colours belong to the engines.
    switch (category) {
        case CpuCategory::Codec:
            return accent;
        case CpuCategory::Memory:
            return dark ? 0x566072 : 0xc5ccd8;
        case CpuCategory::Http:
            return dark ? 0xa8935e : 0xc9b27c;
        case CpuCategory::Kernel:
            return dark ? 0xc9cfda : 0x434b59;
        case CpuCategory::Runtime:
            return dark ? 0x8d97a8 : 0x8590a2;
        case CpuCategory::Other:
            break;
    }
    return dark ? 0x3d3a36 : 0xebe5d9;
}

QColor Theme::verdictColor(Verdict verdict) const {
    switch (verdict) {
        case Verdict::Exact:
            return text;
        case Verdict::Lossy:
        case Verdict::Unverified:
            return warning;
        case Verdict::Unsupported:
        case Verdict::Skipped:
        case Verdict::Imported:
            return mutedText;
        default:
            return danger;
    }
}

Shape engineShape(int order) {
    using enum Shape;
    static constexpr std::array<Shape, engineColors.size()> shapes{
        Star,    Right, Right, Circle, Down,   Square, Circle, Square,  Diamond, Up,
        Diamond, Right, Star,  Down,   Circle, Star,   Up,     Diamond, Square,  Up};
    // When the colours start again, the shapes move on by one.
    const std::size_t place = order;
    return static_cast<Shape>((static_cast<std::size_t>(shapes[place % shapes.size()]) + place / shapes.size()) %
                              (static_cast<std::size_t>(Star) + 1));
}

QColor blend(const QColor& from, const QColor& to, double fraction) {
    const auto mix = [&](int first, int second) { return qRound(first + (second - first) * fraction); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor textColorOn(const QColor& background) {
    return brightness(background) > 0.53 ? QColor(0x14181f) : QColor(Qt::white);
}

QFont chartFont(int pixels, bool bold) {
    // The real family, because an alias such as "Sans Serif" means nothing to the reader of an SVG.
    QFont font(QFontInfo(QGuiApplication::font()).family());
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

}  // namespace jsongauge::ui
