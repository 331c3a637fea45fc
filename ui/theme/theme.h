#pragma once

#include "core/store/settings.h"
#include "ui/theme/icons.h"

#include <QColor>
#include <QIcon>

namespace callsheet::ui {

/// The colours that the widgets and the transcript share. Keeps the application's palette in step with the
/// setting and the system.
class Theme : public QObject {
    Q_OBJECT
public:
    explicit Theme(Settings& settings);

    /// Call once the widgets are in place: under a style sheet, a widget is styled again whenever it gets a new parent.
    void apply();

    [[nodiscard]] bool isDark() const;
    /// The colours, by the names that resources/widgets.qss and the page use.
    [[nodiscard]] const QMap<QString, QColor>& colours() const;
    [[nodiscard]] QColor colour(const char* name) const { return colours().value(name); }
    /// The icon follows the theme from then on, and must not be drawn once the theme is gone.
    [[nodiscard]] QIcon icon(Icon icon, const char* colour = "text") const;

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void desktopSettingChanged(const QString& group, const QString& key);

private:
    void followSystem();
    void setSystemDark(bool dark);

    Settings& m_settings;
    bool m_systemDark;
};

} // namespace callsheet::ui
