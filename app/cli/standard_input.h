#pragma once

#include <QByteArray>
#include <functional>
#include <memory>

namespace callsheet::cli {

/// Reads the standard input on a thread of its own, since Windows cannot watch a pipe, and hands it to the event loop.
class StandardInput {
public:
    /// `received` gets each piece, and an empty one at the end of the input.
    explicit StandardInput(std::function<void(const QByteArray&)> received);
    ~StandardInput();
    Q_DISABLE_COPY_MOVE(StandardInput)

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace callsheet::cli
