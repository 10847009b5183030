#pragma once

#include "core/model/ImportRequest.h"
#include "ui/common/Background.h"

class QWidget;

namespace rowferry {

// Asks before an import deletes or replaces rows, naming the database, each table and how many rows it holds.
class Confirmation
{
public:
    // Returns at once. `proceed` is called once the user agrees, or straight away if the import removes nothing.
    // If the rows cannot be counted, `fail` is called instead.
    void ask(QWidget* parent, const ImportRequest& request, const std::function<void()>& proceed,
             const std::function<void(const Failure&)>& fail);
    void cancel() { m_countTask.cancel(); }

private:
    BackgroundTask m_countTask;
};

} // namespace rowferry
