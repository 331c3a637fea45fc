#pragma once

#include <QString>
#include <cstdint>
#include <tl/expected.hpp>

namespace callsheet {

/// What a caller may need to tell apart. Every other failure is `Failed`.
enum class Fault : std::uint8_t {
    Failed,
    Cancelled,
    Unreachable, ///< Nothing was sent.
    Lost,        ///< The request may have arrived, but no usable answer did.
    SessionGone, ///< The server no longer knows us, and did not act.
    TooLarge,
    NoKeychain,
    Busy, ///< Another program holds what is needed, for now.
};

/// `message` is a sentence for a person: the cause and, where there is one, the next step.
struct Error {
    QString message;
    Fault fault = Fault::Failed;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(QString message, Fault fault = Fault::Failed) {
    return fail(Error{std::move(message), fault});
}

inline tl::unexpected<Error> cancelled() {
    return fail(QStringLiteral("Cancelled."), Fault::Cancelled);
}

} // namespace callsheet
