#include "tests/support/environment.h"

#include <QCoreApplication>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    callsheet::test::isolateFromUser();
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
