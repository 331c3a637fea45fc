#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    return callsheet::cli::runCommandLine(argc, argv);
}
