#include "ui/theme/theme.h"

#include "core/base/resource.h"
#include "ui/theme/icon_engine.h"
#include "ui/theme/window_settings.h"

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
    static const Colours light{
        {"base", 0xfcfcfc},    {"window", 0xf6f7f9}, {"card", 0xfcfcfd},     {"text", 0x1c1f24}, {"muted", 0x5f6672},
        {"line", 0xdfe2e7},    {"accent", 0x2f62d8}, {"onAccent", 0xffffff}, {"link", 0x2a5cd0}, {"tint", 0xe8edfc},
        {"caution", 0xfdf3dc}, {"good", 0x17754a},   {"warn", 0x8f5b05},     {"bad", 0xbd2c2a},  {"danger", 0xc93132},
        {"hover", 0xeceef2},   {"added", 0xe3f6e9},  {"removed", 0xfdeaea},  {"edge", 0xc5cad3}};
    static const Colours night{
        {"base", 0x18191c},    {"window", 0x1e2024}, {"card", 0x24262b},     {"text", 0xe6e8ec}, {"muted", 0x9da3ad},
        {"line", 0x34373e},    {"accent", 0x386aee}, {"onAccent", 0xffffff}, {"link", 0x78a3ff}, {"tint", 0x2a3144},
        {"caution", 0x382f1b}, {"good", 0x58c48a},   {"warn", 0xe8b25c},     {"bad", 0xff8078},  {"danger", 0xc93132},
        {"hover", 0x2c2f35},   {"added", 0x173527},  {"removed", 0x42222a},  {"edge", 0x474b54}};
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

QIcon Theme::icon(Icon icon, const char* colour) const {
    return colouredIcon(icon, [this, colour] { return this->colour(colour); });
}

void Theme::setSystemDark(bool dark) {
    if (dark == m_systemDark)
        return;
    m_systemDark = dark;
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
    QPalette palette(colour("card"), colour("window"));
    const std::initializer_list<std::pair<QPalette::ColorRole, const char*>> roles{
        {QPalette::Base, "card"},        {QPalette::AlternateBase, "window"},     {QPalette::Text, "text"},
        {QPalette::WindowText, "text"},  {QPalette::ButtonText, "text"},          {QPalette::PlaceholderText, "muted"},
        {QPalette::Highlight, "accent"}, {QPalette::HighlightedText, "onAccent"}, {QPalette::Link, "link"},
        {QPalette::ToolTipBase, "base"}, {QPalette::ToolTipText, "text"},         {QPalette::Mid, "line"},
        {QPalette::Midlight, "hover"}};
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
