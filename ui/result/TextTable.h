#pragma once

#include <QTableView>

namespace rowferry {

// A read-only grid of text that can be copied into a spreadsheet.
class TextTable : public QTableView
{
public:
    struct Content
    {
        QStringList headers;
        QList<QStringList> rows;
        QList<int> numberColumns; // Aligned to the right.

        bool operator==(const Content&) const = default;
    };

    explicit TextTable(const QString& accessibleName, QWidget* parent = nullptr);

    void setContent(const Content& content);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* m_model;
};

} // namespace rowferry
