#include <QCoreApplication>

#include <gmock/gmock.h>

#include "tests/support/test_kinds.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    formwright::registerTestKinds();
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
