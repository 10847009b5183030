#include "core/model/Text.h"

#include <QLocale>

namespace rowferry {

QString excerpt(std::string_view utf8)
{
    constexpr size_t longest = 60;
    size_t end = std::min(utf8.size(), longest);
    while (end > 0 && end < utf8.size() && (utf8[end] & 0xC0) == 0x80)
        --end;
    QString text = toQString(utf8.substr(0, end));
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return end < utf8.size() ? text + u'…' : text;
}

QString countText(qint64 count)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(count);
}

} // namespace rowferry
