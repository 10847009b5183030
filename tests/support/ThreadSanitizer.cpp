// Debian's Qt is not built with the thread sanitizer, which therefore cannot see how a QtConcurrent task is handed to a
// pool and its result handed back. The linker routes those calls through here, to tell it just that much.

#include <QFutureInterface>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

class AnnouncedTask : public QRunnable
{
public:
    AnnouncedTask(QThreadPool* pool, QRunnable* task)
        : m_pool(pool)
        , m_task(task)
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        const bool owned = m_task->autoDelete();
        m_task->run();
        if (owned)
            delete m_task;
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    QRunnable* m_task;
};

} // namespace

// Declares the original of a function, by its mangled name, and opens its wrapper.
#define WRAP(Result, name, symbol, ...)                                                                                \
    Result name(__VA_ARGS__) asm("__real_" symbol);                                                                    \
    Result name##Wrapper(__VA_ARGS__) asm("__wrap_" symbol);                                                           \
    Result name##Wrapper(__VA_ARGS__)

WRAP(void, poolStart, "_ZN11QThreadPool5startEP9QRunnablei", QThreadPool* pool, QRunnable* task, int priority)
{
    poolStart(pool, new AnnouncedTask(pool, task), priority);
}

WRAP(bool, poolWait, "_ZN11QThreadPool11waitForDoneEi", QThreadPool* pool, int milliseconds)
{
    const bool done = poolWait(pool, milliseconds);
    __tsan_acquire(pool);
    return done;
}

WRAP(void, futureFinish, "_ZN20QFutureInterfaceBase14reportFinishedEv", QFutureInterfaceBase* future)
{
    __tsan_release(&future->resultStoreBase());
    futureFinish(future);
}

WRAP(void, futureWait, "_ZN20QFutureInterfaceBase15waitForFinishedEv", QFutureInterfaceBase* future)
{
    futureWait(future);
    __tsan_acquire(&future->resultStoreBase());
}

// QProcess starts a child that shares our memory, where the sanitizer would note that it must stop checking. This one
// shares nothing. It has another name, since <sched.h> declares the original as variadic.
extern "C" int cloneApart(int (*child)(void*), void*, int flags, void* argument, int* pidFile) asm("clone");
extern "C" int cloneApart(int (*child)(void*), void*, int flags, void* argument, int* pidFile)
{
    const auto pid = static_cast<int>(syscall(SYS_clone, flags & ~CLONE_VM, nullptr, pidFile, nullptr, nullptr));
    if (pid == 0)
        _exit(child(argument));
    return pid;
}

extern "C" const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\ncalled_from_lib:libQt6Test.so.6\n";
}
