#include "ui/setup/columns/MappingModel.h"

#include "core/mapping/TypeInWords.h"
#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/setup/columns/ColumnFacts.h"
#include "ui/setup/controls/GridCell.h"

namespace rowferry {
namespace {

GridCell nameCell(const ColumnFacts& facts)
{
    const QString& name = facts.column.name;
    if (!facts.column.required())
        return {.text = name};
    return {.text = name + " *"_L1, .toolTip = MappingModel::tr("%1 must have a value in every row.").arg(name)};
}

GridCell typeCell(const ColumnFacts& facts)
{
    return {.text = typeInWords(facts.column.type),
            .toolTip = facts.planned ? facts.planned->typeReason : QString(),
            .tone = Tone::Neutral};
}

QString valueWithoutSource(const ColumnFacts& facts)
{
    const Column& column = facts.column;
    const Mode mode = facts.preview.plan.settled.mode;
    if (mode == Mode::Delete)
        return MappingModel::tr("Not needed");
    if (facts.planned)
        return MappingModel::tr("Time of import");
    if (column.computed)
        return MappingModel::tr("Calculated");
    if (column.generatedId && mode != Mode::Update)
        return MappingModel::tr("Automatic id");
    if (mode == Mode::Update || mode == Mode::Upsert)
        return MappingModel::tr("Left alone");
    if (column.required())
        return MappingModel::tr("Choose a column");
    return column.hasDefault ? MappingModel::tr("The table's default") : MappingModel::tr("Left empty");
}

GridCell sourceCell(const ColumnFacts& facts)
{
    if (!facts.isMapped() && !facts.suggestedSource.isEmpty())
        return {.text = facts.suggestedSource + u'?', .tone = Tone::Question, .isItalic = true};
    if (!facts.isMapped())
        return {.text = valueWithoutSource(facts), .tone = Tone::Neutral, .isItalic = true};
    if (facts.planned->mapping.fixedValue)
        return {.text = MappingModel::tr("Fixed value"), .isItalic = true};
    return {.text = facts.sources().join(" + "_L1)};
}

GridCell exampleCell(const ColumnFacts& facts)
{
    if (!facts.isMapped()) {
        const qsizetype index = facts.preview.plan.fileColumns.indexOf(facts.suggestedSource);
        const QStringList texts =
            index < 0 ? QStringList() : distinctTexts(*facts.preview.sample, static_cast<int>(index), 1);
        return {.text = texts.value(0), .tone = Tone::Neutral, .isItalic = true};
    }
    if (const QList<qsizetype> examples = facts.exampleRecords(1); !examples.isEmpty())
        return {.text = facts.beforeAndAfter(examples.first())};
    const QList<qsizetype> failing = facts.failingRecords();
    return {.text = failing.isEmpty() ? QString() : facts.before(failing.first())};
}

GridCell statusCell(const ColumnFacts& facts)
{
    if (!facts.isMapped() && !facts.suggestedSource.isEmpty())
        return {.text = MappingModel::tr("Suggested"), .tone = Tone::Question, .icon = toneIcon(Tone::Question)};
    if (facts.question) {
        return {.text = MappingModel::tr("Question"),
                .toolTip = facts.question->text,
                .tone = Tone::Question,
                .icon = toneIcon(Tone::Question)};
    }
    if (!facts.isMapped())
        return {};
    if (const qsizetype count = facts.failingRecords().size(); count > 0) {
        return {.text = MappingModel::tr("%Ln problem(s)", nullptr, static_cast<int>(count)),
                .toolTip = facts.problemSummary(),
                .tone = Tone::Error,
                .icon = toneIcon(Tone::Error)};
    }
    if (facts.isKey)
        return {.text = MappingModel::tr("Match on", "the status of a column"),
                .icon = themedIcon("key", Tone::Success)};

    const ColumnMapping& mapping = facts.planned->mapping;
    const QIcon check = themedIcon("check", Tone::Success);
    if (mapping.lookup)
        return {.text = MappingModel::tr("Lookup"), .toolTip = lookupLabel(*mapping.lookup), .icon = check};
    const bool isCleaned = !mapping.transforms.isEmpty() || !mapping.valueTable.isEmpty();
    return {.text = isCleaned ? MappingModel::tr("Cleaned up") : MappingModel::tr("Ready"), .icon = check};
}

} // namespace

void MappingModel::setPreview(std::shared_ptr<const Preview> preview)
{
    if (preview == m_preview)
        return;
    if (preview && rowCount() > 0 && preview->plan.table.columns.size() == rowCount()) {
        m_preview = std::move(preview);
        emit dataChanged(index(0, 0), index(rowCount() - 1, SectionCount - 1));
        return;
    }
    beginResetModel();
    m_preview = std::move(preview);
    endResetModel();
}

int MappingModel::rowCount(const QModelIndex& parent) const
{
    return m_preview && !parent.isValid() ? static_cast<int>(m_preview->plan.table.columns.size()) : 0;
}

int MappingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : SectionCount;
}

QVariant MappingModel::data(const QModelIndex& index, int role) const
{
    constexpr std::array cellMakers{nameCell, typeCell, sourceCell, exampleCell, statusCell};
    if (!index.isValid() || !GridCell::answers(role))
        return {};
    return cellMakers.at(index.column())(ColumnFacts(*m_preview, index.row())).data(role);
}

QVariant MappingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Table column"), tr("Type"), tr("Comes from"), tr("Example"), tr("Status")}.value(section);
}

} // namespace rowferry
