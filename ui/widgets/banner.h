#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <functional>

namespace callsheet::ui {

struct BannerAction {
    const char* name;
    QString text;
    std::function<void()> run;
};

/// A line of text with buttons, which never takes the focus.
class Banner : public QFrame {
    Q_OBJECT
public:
    enum class Tone : std::uint8_t { Plain, Info, Warning };
    explicit Banner(Tone tone);

    void present(const QString& text, const std::vector<BannerAction>& actions = {});

private:
    QLabel* m_text;
    QHBoxLayout* m_buttons;
    QStringList m_buttonNames;
};

/// The banners across the top of the window, one for each topic.
class Banners : public QWidget {
    Q_OBJECT
public:
    Banners();

    /// Each action also dismisses the banner.
    void present(const char* topic, Banner::Tone tone, const QString& text, std::vector<BannerAction> actions = {});
    /// Shows a warning, with a button to dismiss it.
    void warn(const char* topic, const QString& text, std::vector<BannerAction> actions = {});
    void dismiss(const char* topic);
};

} // namespace callsheet::ui
