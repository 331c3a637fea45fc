#include "app/window/desktop.h"

int main(int argc, char** argv) {
    return callsheet::runDesktop(argc, argv);
}
