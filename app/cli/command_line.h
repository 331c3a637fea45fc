#pragma once

namespace callsheet::cli {

/// The whole of `callsheet-cli`. Returns its exit status.
int runCommandLine(int argc, char** argv);

} // namespace callsheet::cli
