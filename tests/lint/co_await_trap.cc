// What the co_await check must catch. Never compiled into a program.
#include <coroutine>

struct Job {
    // NOLINTBEGIN(readability-identifier-naming)
    struct promise_type {
        Job get_return_object();
        std::suspend_never initial_suspend();
        std::suspend_never final_suspend() noexcept;
        void return_void();
        void unhandled_exception();
    };
    // NOLINTEND(readability-identifier-naming)
};

struct Call {
    int number;
};

std::suspend_never send(Call call);

Job trap() {
    co_await send(Call{.number = 1});
}
