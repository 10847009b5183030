#include "ui/setup/controls/GridCell.h"

#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"

namespace rowferry {

bool GridCell::answers(int role)
{
    return role == Qt::DisplayRole || role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole
        || role == Qt::ForegroundRole || role == Qt::BackgroundRole || role == Qt::DecorationRole
        || role == Qt::FontRole;
}

QVariant GridCell::data(int role) const
{
    constexpr qsizetype maxShownLength = 300;
    switch (role) {
    case Qt::DisplayRole:
        return shortened(text, maxShownLength);
    case Qt::ToolTipRole:
        return plainToolTip(toolTip.isEmpty() ? text.left(maxShownLength) : toolTip);
    case Qt::AccessibleDescriptionRole:
        return toolTip;
    case Qt::ForegroundRole:
        return tone ? QVariant(toneColor(*tone)) : QVariant();
    case Qt::BackgroundRole:
        return background ? QVariant(toneBackground(*background)) : QVariant();
    case Qt::DecorationRole:
        return icon.isNull() ? QVariant() : QVariant(icon);
    case Qt::FontRole: {
        QFont font;
        font.setItalic(isItalic);
        return font;
    }
    default:
        return {};
    }
}

} // namespace rowferry
