#pragma once

#include "core/history/ImportRecord.h"

#include <QAbstractListModel>

namespace rowferry {

class Imports;

// The imports that match a search, newest first, under the set-up that has not been started, if there is one.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { IdRole = Qt::UserRole, TargetRole, TimeRole, StateRole, ToneRole };
    static inline const ImportId draftId = QStringLiteral("draft");

    explicit HistoryModel(const Imports* imports, QObject* parent = nullptr);

    void setDraft(const QString& title); // Empty for none.
    void setSearch(const QString& text);
    QModelIndex indexOf(const ImportId& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void list();
    void announce(const ImportId& id);
    bool matches(const ImportId& id) const;
    QVariant draftData(int role) const;

    const Imports* m_imports;
    QString m_draftTitle;
    QStringList m_searchWords;
    QList<ImportId> m_ids;
};

} // namespace rowferry
