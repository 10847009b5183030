#include "ui/imports/HistoryModel.h"

#include "core/history/ResultText.h"
#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"
#include "ui/imports/Imports.h"

namespace rowferry {

HistoryModel::HistoryModel(const Imports* imports, QObject* parent)
    : QAbstractListModel(parent)
    , m_imports(imports)
{
    connect(imports, &Imports::listChanged, this, &HistoryModel::list);
    connect(imports, &Imports::entryChanged, this, &HistoryModel::announce);
    list();
}

void HistoryModel::setDraft(const QString& title)
{
    m_draftTitle = title;
    list();
    announce(draftId);
}

void HistoryModel::setSearch(const QString& text)
{
    m_searchWords = text.split(u' ', Qt::SkipEmptyParts);
    list();
}

QModelIndex HistoryModel::indexOf(const ImportId& id) const
{
    return index(m_ids.indexOf(id));
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_ids.size();
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    const ImportId id = m_ids.value(index.row());
    if (role == IdRole)
        return id;
    const auto text = [&](int part) { return data(index, part).toString(); };
    if (role == Qt::AccessibleTextRole || role == Qt::ToolTipRole) {
        QStringList parts{text(Qt::DisplayRole), text(TargetRole), text(TimeRole), text(StateRole)};
        parts.removeAll(QString());
        return role == Qt::ToolTipRole ? plainToolTip(parts.join(u'\n')) : parts.join(", "_L1);
    }
    const ImportEntry* entry = m_imports->find(id);
    if (!entry)
        return draftData(role);

    switch (role) {
    case Qt::DisplayRole:
        return filesText(entry->record);
    case Qt::DecorationRole:
        return entry->icon();
    case TargetRole:
        return tablesText(entry->record);
    case TimeRole:
        return entry->timeText();
    case StateRole:
        return entry->stateText();
    case ToneRole:
        return static_cast<int>(entry->tone());
    default:
        return {};
    }
}

QVariant HistoryModel::draftData(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return m_draftTitle;
    case Qt::DecorationRole:
        return themedIcon("edit", Tone::Neutral);
    case StateRole:
        return tr("Not started");
    default:
        return {};
    }
}

void HistoryModel::list()
{
    QList<ImportId> ids = m_imports->ids();
    if (!m_searchWords.isEmpty())
        ids.removeIf([this](const ImportId& id) { return !matches(id); });
    if (!m_draftTitle.isEmpty())
        ids.prepend(draftId);
    if (ids == m_ids)
        return;
    beginResetModel();
    m_ids = ids;
    endResetModel();
}

void HistoryModel::announce(const ImportId& id)
{
    if (const QModelIndex changed = indexOf(id); changed.isValid())
        emit dataChanged(changed, changed);
}

bool HistoryModel::matches(const ImportId& id) const
{
    const ImportEntry& entry = *m_imports->find(id);
    QStringList facts{id, entry.record.database, entry.stateText(), entry.timeText()};
    for (const FileRecord& file : entry.record.files)
        facts << file.displayName << file.table << file.profile.name;
    const QString text = facts.join(u'\n');
    return std::ranges::all_of(m_searchWords,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace rowferry
