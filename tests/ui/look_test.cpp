#include "tests/support/environment.h"
#include "ui/theme/theme.h"
#include "ui/theme/window_settings.h"
#include "ui/widgets/controls/fitting_tabs.h"

#include <QCheckBox>
#include <QTabBar>
#include <QTemporaryDir>
#include <cmath>

namespace callsheet::test {
namespace {

/// As WCAG 2 defines it.
double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
               (0.0722 * linear(colour.blueF())) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

class EachTheme : public testing::TestWithParam<const char*> {
public:
    void SetUp() override { settings.setForThisRun(setting::theme, GetParam()); }

    QTemporaryDir folder;
    Settings settings{folder.filePath("settings.ini")};
    ui::Theme theme{settings};
};

TEST_P(EachTheme, KeepsEveryTextAtFourAndAHalfToOne) {
    for (const char* ground : {"base", "window", "card", "tint", "caution", "hover", "added", "removed"})
        for (const char* text : {"text", "muted", "link", "good", "warn", "bad"})
            EXPECT_GE(contrastOf(theme.colour(text), theme.colour(ground)), 4.5) << text << " on " << ground;
    for (const char* ground : {"accent", "danger"})
        EXPECT_GE(contrastOf(theme.colour("onAccent"), theme.colour(ground)), 4.5) << ground;
}

TEST_P(EachTheme, ShowsAnEmptyCheckBox) {
    QCheckBox box;
    const QImage drawn = box.grab().toImage();
    double strongest = 1;
    for (int x = 0; x < drawn.width(); ++x)
        strongest = std::max(strongest, contrastOf(drawn.pixelColor(x, drawn.height() / 2), theme.colour("window")));
    EXPECT_GE(strongest, 3);
}

TEST_P(EachTheme, ShowsIconsForTabsWhoseNamesWouldBeCut) {
    QWidget window;
    auto* tabs = new ui::FittingTabs;
    tabs->setParent(&window);
    for (const char* name : {"Llamadas", "Cambios", "Herramientas", "Registro"})
        tabs->addPage(new QWidget, name, theme.icon(ui::Icon::Tools));
    window.show();
    tabs->resize(230, 100);
    tabs->setCurrentIndex(2);
    EXPECT_LE(tabs->tabBar()->x() + tabs->tabBar()->sizeHint().width(), 230);
    EXPECT_EQ(tabs->tabText(2), "Herramientas");
    EXPECT_FALSE(tabs->tabIcon(0).isNull());
    EXPECT_EQ(tabs->tabToolTip(0), "Llamadas");
    EXPECT_EQ(tabs->tabBar()->accessibleTabName(0), "Llamadas");

    tabs->resize(800, 100);
    EXPECT_EQ(tabs->tabText(0), "Llamadas");
    EXPECT_TRUE(tabs->tabIcon(0).isNull());
}

INSTANTIATE_TEST_SUITE_P(LightAndDark, EachTheme, testing::Values("light", "dark"));

} // namespace
} // namespace callsheet::test
