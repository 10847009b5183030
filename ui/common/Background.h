#pragma once

// The GUI thread never touches a file or a database. It hands such work over here and gets a value back.

#include "core/model/Failure.h"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <variant>

namespace rowferry {

// What work in the background came to: its value, or the Failure that it threw.
template <typename Value>
struct Result
{
    std::optional<Value> value;
    std::optional<Failure> failure;

    explicit operator bool() const { return !failure; }
    Value& operator*() { return *value; }
    const Value& operator*() const { return *value; }
    Value* operator->() { return &*value; }
    const Value* operator->() const { return &*value; }
};

// Keep one as a member for each kind of work: no result is delivered once it is destroyed.
//
//     m_previewTask.run([path](const std::stop_token& stop) { return readPreview(path, stop); },
//                       [this](Result<Preview> preview) { show(preview); });
class BackgroundTask
{
public:
    enum class Policy {
        LatestOnly, // Newer work stops the older and drops its result.
        InOrder, // All work is done, one piece at a time, even after this object has gone. For what writes.
    };

    explicit BackgroundTask(Policy policy = Policy::LatestOnly);
    ~BackgroundTask();
    Q_DISABLE_COPY_MOVE(BackgroundTask)

    // `work` may take a stop token, and must capture by value. If it returns nothing, the value is a std::monostate.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        using Value = decltype(call(work, std::stop_token()));
        const auto result = std::make_shared<Result<Value>>();
        start(
            [work = std::move(work), result](const std::stop_token& stop) mutable { result->value = call(work, stop); },
            [done = std::move(done), result](const std::optional<Failure>& failure) mutable {
                result->failure = failure;
                done(std::move(*result));
            });
    }

    void cancel(); // Drops every result that is still to come.
    bool isRunning() const;

private:
    template <typename Work>
    static auto call(Work& work, const std::stop_token& stop)
    {
        const auto invoke = [&] {
            if constexpr (std::is_invocable_v<Work&, const std::stop_token&>)
                return work(stop);
            else
                return work();
        };
        if constexpr (std::is_void_v<decltype(invoke())>) {
            invoke();
            return std::monostate();
        } else {
            return invoke();
        }
    }

    void start(std::function<void(const std::stop_token&)> work,
               std::function<void(const std::optional<Failure>&)> done);

    struct Round;
    struct Lane;
    std::shared_ptr<Round> m_round;
    std::shared_ptr<Lane> m_lane; // Only when in order.
};

} // namespace rowferry
