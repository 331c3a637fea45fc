#include "ui/look/theme.h"

#include "core/base/resource.h"
#include "ui/look/window_settings.h"

#include <QApplication>
#include <QStyle>
#include <QStyleHints>

// From 6.5 Qt reports the system's colour scheme itself.
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0) && defined(QT_DBUS_LIB)
#define CALLSHEET_ASKS_PORTAL
#include <QtDBus>
#endif

namespace callsheet::ui {
namespace {

using Colours = QMap<QString, QColor>;

const Colours& coloursOf(bool dark) {
    static const Colours light{{"base", 0xffffff},  {"window", 0xf4f5f7}, {"button", 0xfafafb},  {"text", 0x1c2026},
                               {"muted", 0x626a76}, {"line", 0xd9dce2},   {"accent", 0x2f5fd0},  {"onAccent", 0xffffff},
                               {"link", 0x2456c4},  {"tint", 0xe9effc},   {"caution", 0xfff3d6}, {"good", 0x18794a},
                               {"warn", 0xa15c00},  {"bad", 0xc0302b},    {"amber", 0xf0a000}};
    static const Colours night{{"base", 0x191b1f},  {"window", 0x222529}, {"button", 0x33373e},  {"text", 0xe4e6ea},
                               {"muted", 0x9ba2ae}, {"line", 0x3a3f47},   {"accent", 0x3f6fe0},  {"onAccent", 0xffffff},
                               {"link", 0x8fb0ff},  {"tint", 0x252f47},   {"caution", 0x40361c}, {"good", 0x5cc98d},
                               {"warn", 0xe8b05a},  {"bad", 0xff8078},    {"amber", 0xf0a000}};
    return dark ? night : light;
}

bool startedDark() {
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

} // namespace

Theme::Theme(Settings& settings) : m_settings(settings), m_systemDark(startedDark()) {
    connect(&settings, &Settings::changed, this, [this](const QString& key) {
        if (key == setting::theme.key)
            apply();
    });
    followSystem();
}

bool Theme::isDark() const {
    const QString chosen = m_settings.get(setting::theme);
    return chosen.isEmpty() ? m_systemDark : chosen == "dark";
}

const QMap<QString, QColor>& Theme::colours() const {
    return coloursOf(isDark());
}

void Theme::setSystemDark(bool dark) {
    if (std::exchange(m_systemDark, dark) != dark)
        apply();
}

void Theme::followSystem() {
#if defined(CALLSHEET_ASKS_PORTAL)
    QDBusConnection::sessionBus().connect({}, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings",
                                          "SettingChanged", this, SLOT(desktopSettingChanged(QString, QString)));
    desktopSettingChanged("org.freedesktop.appearance", "color-scheme");
#elif QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [this](Qt::ColorScheme scheme) { setSystemDark(scheme == Qt::ColorScheme::Dark); };
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
    follow(QApplication::styleHints()->colorScheme());
#endif
}

void Theme::desktopSettingChanged([[maybe_unused]] const QString& group, const QString& key) {
    if (key != "color-scheme")
        return;
#if defined(CALLSHEET_ASKS_PORTAL)
    auto question = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                                   "org.freedesktop.portal.Settings", "Read");
    auto* answer = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question << group << key), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        answer->deleteLater();
        // 0 is no preference, 1 dark and 2 light.
        const uint scheme = answer->reply()
                                .arguments()
                                .value(0)
                                .value<QDBusVariant>()
                                .variant()
                                .value<QDBusVariant>()
                                .variant()
                                .toUInt();
        setSystemDark(scheme == 0 ? startedDark() : scheme == 1);
    });
#endif
}

void Theme::apply() {
    QPalette palette(colour("button"), colour("window"));
    const std::initializer_list<std::pair<QPalette::ColorRole, const char*>> roles{
        {QPalette::Base, "base"},        {QPalette::AlternateBase, "window"},     {QPalette::Text, "text"},
        {QPalette::WindowText, "text"},  {QPalette::ButtonText, "text"},          {QPalette::PlaceholderText, "muted"},
        {QPalette::Highlight, "accent"}, {QPalette::HighlightedText, "onAccent"}, {QPalette::Link, "link"},
        {QPalette::ToolTipBase, "base"}, {QPalette::ToolTipText, "text"},         {QPalette::Mid, "line"}};
    for (const auto& [role, name] : roles)
        palette.setColor(role, colour(name));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colour("muted"));
    QApplication::setPalette(palette);

    QString sheet = resourceText("widgets.qss");
    for (const auto& [name, value] : colours().asKeyValueRange())
        sheet.replace('@' + name + ';', value.name() + ';');
    qApp->setStyleSheet(sheet);
    Q_EMIT changed();
}

} // namespace callsheet::ui
