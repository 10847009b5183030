#include "ui/setup/preview/PreviewModel.h"

#include "core/mapping/TypeInWords.h"
#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/setup/columns/ColumnFacts.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/controls/GridCell.h"

namespace rowferry {
namespace {

using CellState = CellOutcome::State;

CellOutcome asInFile(const SampleRecord& record, int columnIndex)
{
    const Cell::Kind kind = columnIndex < record.cells.size() ? record.cells[columnIndex].kind : Cell::Kind::Absent;
    if (kind == Cell::Kind::Absent || kind == Cell::Kind::Null)
        return {kind == Cell::Kind::Null ? CellState::Null : CellState::Absent};
    return {CellState::Stored, cellText(record, columnIndex)};
}

bool isChanged(const ColumnFacts& facts, qsizetype recordIndex)
{
    const CellOutcome& cell = facts.cells[recordIndex];
    if (facts.planned->origin != PlannedColumn::Origin::File || cell.state == CellState::Failed)
        return false;
    return cell.state == CellState::NewParent
        || (cell.state != CellState::Absent && cell.text.left(2000) != facts.before(recordIndex));
}

QString reasonForChange(const ColumnFacts& facts, qsizetype recordIndex)
{
    const ColumnMapping& mapping = facts.planned->mapping;
    const CellOutcome& cell = facts.cells[recordIndex];
    if (cell.state == CellState::NewParent)
        return PreviewModel::tr("It is added to %1.").arg(facts.planned->lookup->parent.name.display());
    if (facts.planned->lookup)
        return PreviewModel::tr("That is its id in %1.").arg(facts.planned->lookup->parent.name.display());
    if (!mapping.transforms.isEmpty() || !mapping.valueTable.isEmpty())
        return PreviewModel::tr("The column is cleaned up.");
    if (facts.planned->sourceIndexes.size() > 1)
        return PreviewModel::tr("Columns are joined.");
    if (cell.state == CellState::Null)
        return PreviewModel::tr("It counts as empty.");
    if (cell.text == facts.before(recordIndex).trimmed())
        return PreviewModel::tr("The spaces around it are removed.");
    return PreviewModel::tr("The column's type is \"%1\".").arg(typeInWords(facts.column.type));
}

} // namespace

void PreviewModel::setContent(const Content& content)
{
    beginResetModel();
    m_content = content;
    m_titleRowCount = 0;
    m_recordIndexes.clear();
    m_headers.clear();
    m_tableColumns.clear();
    if (content.sample) {
        for (qsizetype index = 0; index < content.sample->records.size(); ++index) {
            if (!content.showsProblemsOnly || outcomeOf(index).outcome == Outcome::Rejected)
                m_recordIndexes.append(index);
        }
    }
    if (content.sample && !content.showsStored) {
        m_headers = content.sample->info.columns;
        m_tableColumns.resize(m_headers.size());
        m_titleRowCount = content.showsProblemsOnly ? 0 : static_cast<int>(content.sample->info.titleLines.size());
    }
    for (const PlannedColumn& column : content.preview ? content.preview->plan.columns : QList<PlannedColumn>()) {
        if (content.showsStored) {
            m_headers.append(content.preview->plan.table.columns[column.columnIndex].name);
            m_tableColumns.append(QList{column.columnIndex});
            continue;
        }
        for (const int source : column.sourceIndexes) {
            if (source < m_tableColumns.size())
                m_tableColumns[source].append(column.columnIndex);
        }
    }
    endResetModel();
}

qint64 PreviewModel::lineOf(int row) const
{
    const FileSample& sample = *m_content.sample;
    return row < m_titleRowCount ? sample.info.titleLines[row].line
                                 : sample.records[m_recordIndexes[row - m_titleRowCount]].line;
}

bool PreviewModel::isProblem(const QModelIndex& index) const
{
    if (index.row() < m_titleRowCount)
        return false;
    const qsizetype recordIndex = m_recordIndexes[index.row() - m_titleRowCount];
    return outcomeOf(recordIndex).outcome == Outcome::Rejected && !cellAt(recordIndex, index.column()).icon.isNull();
}

std::optional<int> PreviewModel::sectionOfTableColumn(int columnIndex) const
{
    const auto found =
        std::ranges::find_if(m_tableColumns, [=](const QList<int>& columns) { return columns.contains(columnIndex); });
    return found == m_tableColumns.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - m_tableColumns.begin()));
}

int PreviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_headers.isEmpty() ? 0 : m_titleRowCount + static_cast<int>(m_recordIndexes.size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (!GridCell::answers(role) && role != IsChangedRole))
        return {};
    if (index.row() < m_titleRowCount) {
        const QString text = index.column() == 0 ? m_content.sample->info.titleLines[index.row()].text : QString();
        const QString why = tr("This line is above the header, and is not imported.");
        return GridCell{.text = text, .toolTip = why, .tone = Tone::Neutral, .background = Tone::Neutral}.data(role);
    }
    const qsizetype recordIndex = m_recordIndexes[index.row() - m_titleRowCount];
    if (role != IsChangedRole)
        return cellAt(recordIndex, index.column()).data(role);
    return std::ranges::any_of(columnsAt(index.column()),
                               [=](const ColumnFacts& facts) { return isChanged(facts, recordIndex); });
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal) {
        const bool isUnused = m_content.preview && m_tableColumns[section].isEmpty();
        return GridCell{.text = m_headers[section],
                        .toolTip = isUnused ? tr("%1 is not imported.").arg(m_headers[section]) : QString(),
                        .tone = isUnused ? std::optional(Tone::Neutral) : std::nullopt,
                        .isItalic = isUnused}
            .data(role);
    }
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    const bool isRejected = section >= m_titleRowCount
        && outcomeOf(m_recordIndexes[section - m_titleRowCount]).outcome == Outcome::Rejected;
    return GridCell{.text = u" %1 "_s.arg(lineOf(section)), .tone = isRejected ? Tone::Error : Tone::Neutral}.data(
        role);
}

RowOutcome PreviewModel::outcomeOf(qsizetype recordIndex) const
{
    if (m_content.preview)
        return m_content.preview->outcome.rows[recordIndex];
    const std::optional<Problem>& flaw = m_content.sample->records[recordIndex].flaw;
    return {flaw ? Outcome::Rejected : Outcome::Pending, flaw};
}

std::vector<ColumnFacts> PreviewModel::columnsAt(int section) const
{
    std::vector<ColumnFacts> columns;
    for (const int columnIndex : m_tableColumns[section])
        columns.emplace_back(*m_content.preview, columnIndex);
    return columns;
}

GridCell PreviewModel::cellAt(qsizetype recordIndex, int section) const
{
    CellOutcome value = asInFile(m_content.sample->records[recordIndex], section);
    if (m_content.showsStored) {
        const ColumnFacts facts(*m_content.preview, m_tableColumns[section].first());
        value = facts.cells[recordIndex];
        if (value.state == CellState::Failed)
            value = {CellState::Stored, facts.before(recordIndex)};
    }
    const bool isLiteral = value.state == CellState::Stored && !value.text.isEmpty();
    GridCell cell{.text = outcomeText(value), .isItalic = !isLiteral};
    if (!isLiteral)
        cell.tone = Tone::Neutral;
    if (value.state == CellState::Null)
        cell.toolTip = tr("No value at all");
    else if (value.state == CellState::Stored && value.text.isEmpty())
        cell.toolTip = tr("A text with no characters");
    explain(cell, recordIndex, section);
    return cell;
}

void PreviewModel::explain(GridCell& cell, qsizetype recordIndex, int section) const
{
    const SampleRecord& record = m_content.sample->records[recordIndex];
    const RowOutcome row = outcomeOf(recordIndex);
    const auto markProblem = [&](const Problem& problem, bool hasIcon) {
        const Preview* preview = m_content.preview.get();
        cell.toolTip = describe(problem, record.line, preview ? preview->plan.fileColumns : m_headers);
        cell.background = Tone::Error;
        cell.icon = hasIcon ? toneIcon(Tone::Error) : QIcon();
    };
    if (row.outcome == Outcome::Skipped) {
        cell.tone = Tone::Neutral;
        cell.toolTip = tr("The row filter skips this row.");
        return;
    }
    if (record.flaw) {
        markProblem(*record.flaw, section == 0);
        return;
    }
    for (const ColumnFacts& facts : columnsAt(section)) {
        const CellOutcome& outcome = facts.cells[recordIndex];
        const QList<int>& sources = facts.planned->sourceIndexes;
        if (outcome.state == CellState::Failed) {
            markProblem({.message = outcome.text,
                         .columnIndex = sources.isEmpty() ? std::nullopt : std::optional(sources.first())},
                        true);
            return;
        }
        if (isChanged(facts, recordIndex)) {
            cell.toolTip = tr("\"%1\" is stored as %2. %3")
                               .arg(shortened(facts.before(recordIndex), 60), shortened(facts.after(recordIndex), 60),
                                    reasonForChange(facts, recordIndex));
        }
    }
    if (row.problem && !row.problem->columnIndex && !m_content.showsStored)
        markProblem(*row.problem, section == 0);
}

} // namespace rowferry
