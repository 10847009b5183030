#include "ui/setup/destination/Confirmation.h"

#include "core/engine/preview/DatabaseOverview.h"
#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"

namespace rowferry {
namespace {

struct Stakes
{
    QString database;
    QMap<QString, qint64> rowCounts; // By table.
};

QString consequenceOf(Mode mode, const QString& table, qint64 rowCount)
{
    const int count = pluralCount(rowCount);
    const QString sentence = mode == Mode::Replace
        ? Tr::tr("%1 holds %Ln row(s). The table is emptied, and the file's rows go in instead.", nullptr, count)
        : Tr::tr("%1 holds %Ln row(s). Each one that matches a row of the file is deleted.", nullptr, count);
    return sentence.arg(table);
}

} // namespace

void Confirmation::ask(QWidget* parent, const ImportRequest& request, const std::function<void()>& proceed,
                       const std::function<void(const Failure&)>& fail)
{
    QMap<QString, Mode> modes;
    for (const InputFile& file : request.files) {
        if (file.profile.mode == Mode::Delete || file.profile.mode == Mode::Replace)
            modes.insert(file.profile.table, file.profile.mode);
    }
    if (modes.isEmpty() || request.dryRun) {
        proceed();
        return;
    }

    const auto count = [database = request.database, tables = modes.keys()](const std::stop_token& stop) {
        const DatabaseChoice choice = resolveDatabase(database);
        return Stakes{choice.label, countTableRows(choice.connection, tables, stop)};
    };
    m_countTask.run(count, [=, undoable = request.undoable](const Result<Stakes>& stakes) {
        if (!stakes) {
            fail(*stakes.failure);
            return;
        }
        QStringList consequences;
        for (const QString& table : modes.keys())
            consequences.append(consequenceOf(modes[table], table, stakes->rowCounts.value(table)));
        consequences.append(undoable ? Tr::tr("You can undo this afterwards.") : Tr::tr("This cannot be undone."));
        const bool replaces = modes.values().contains(Mode::Replace);
        const QString question =
            replaces ? Tr::tr("Replace all rows in %1 on %2?") : Tr::tr("Delete matching rows from %1 on %2?");
        confirm(parent, question.arg(listInWords(modes.keys()), stakes->database), consequences.join(u'\n'),
                replaces ? Tr::tr("Replace all rows") : Tr::tr("Delete matching rows"), proceed);
    });
}

} // namespace rowferry
