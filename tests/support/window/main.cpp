#include "app/launch/platform.h"
#include "tests/support/environment.h"
#include "ui/window/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    callsheet::test::isolateFromUser();
    callsheet::ui::prepareForWindow(callsheet::platform::isRoot());
    const QApplication application(argc, argv);
    callsheet::ui::dressApplication();
    return RUN_ALL_TESTS();
}
