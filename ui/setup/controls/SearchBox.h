#pragma once

#include "ui/common/Widgets.h"

#include <QIcon>

namespace rowferry {

struct SearchEntry
{
    QString text;
    QString detail; // In grey, beside the text.
    std::function<void()> choose;
    QIcon icon;
    bool isCurrent = false;
    bool isCommand = false; // Stays in the list whatever is typed.
    std::optional<bool> isChecked; // If set, choosing turns it on or off, and the list stays open.
};

// Drops down a list that narrows as the user types, from `area` of `anchor`.
void showSearchList(QWidget* anchor, const QRect& area, const QList<SearchEntry>& entries, const QString& typed = {});

// What a key types into a search, or nothing if it is not meant for one.
std::optional<QString> searchTextOf(const QKeyEvent& event);

// A drop-down with such a list. Its arrow keys open the list too, since an entry may be a command.
class SearchBox : public ComboBox
{
public:
    SearchBox(int widthInCharacters, std::function<QList<SearchEntry>()> entries);

    void setText(const QString& text, const QIcon& icon = {}); // The placeholder shows while it is empty.
    void showPopup() override;
    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int m_widthInCharacters;
    std::function<QList<SearchEntry>()> m_entries;
};

} // namespace rowferry
