#pragma once

namespace callsheet {

/// Turns Nagle's algorithm off for every TCP connection that this process opens from now on.
/// Qt writes a request 16 KB at a time, and the last piece would otherwise wait 40 ms or more for an acknowledgement.
void sendWithoutDelay();

} // namespace callsheet
