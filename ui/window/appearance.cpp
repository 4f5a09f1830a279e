#include "ui/window/appearance.h"

#include <QActionGroup>
#include <QApplication>
#include <QFile>
#include <QSettings>
#include <QToolTip>

#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"

/// Nothing else refers to the resources, so the linker would leave them out. The macro cannot stand in a namespace.
static void loadResources() {
    Q_INIT_RESOURCE(window);
}

namespace jsongauge::ui {
namespace {

QString chosenTheme() {
    return QSettings().value("theme", "system").toString();
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.mutedText, theme.window, 0.3));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.hover);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, blend(theme.accent, theme.surface, 0.65));
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/window.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@window", theme.window},
        {"@surface", theme.surface},
        {"@text", theme.text},
        {"@muted", theme.mutedText},
        {"@border", theme.border},
        {"@accent", theme.accent},
        {"@onAccent", textColorOn(theme.accent)},
        {"@hover", theme.hover},
        {"@selection", theme.selection},
        {"@danger", theme.danger},
        {"@warning", theme.warning},
        {"@alert", blend(theme.danger, theme.surface, 0.9)},
    };
    for (const auto& [name, color] : colors) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

}  // namespace

void applyAppearance() {
    loadResources();
    QApplication::setWindowIcon(QIcon(":/icons/jsongauge.svg"));
    const QString chosen = chosenTheme();
    // Replacing a style sheet restyles each widget once for every ancestor; removing it first restyles it twice.
    qApp->setStyleSheet({});
    // A palette with no colours of its own brings the desktop's back.
    QApplication::setPalette(QPalette());
    const Theme& theme = chosen == "system" ? Theme::current() : Theme::of(chosen == "dark");
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

void addAppearanceCommands(Session& session) {
    auto* group = new QActionGroup(&session.window);
    for (const auto& [command, name] :
         {std::pair{Command::SystemTheme, "system"}, {Command::LightTheme, "light"}, {Command::DarkTheme, "dark"}}) {
        QAction* action = session.commands.on(command, group, [theme = name] {
            QSettings().setValue("theme", theme);
            applyAppearance();
        });
        action->setCheckable(true);
        action->setChecked(chosenTheme() == name);
        group->addAction(action);
    }
}

}  // namespace jsongauge::ui
