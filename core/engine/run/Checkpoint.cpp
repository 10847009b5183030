#include "core/engine/run/Checkpoint.h"

#include "core/history/RecordJson.h"

#include <QJsonDocument>

namespace rowferry {

template <>
constexpr auto jsonFields<SourcePosition> = std::tuple{
    JsonField{"byte", &SourcePosition::byteOffset},
    JsonField{"line", &SourcePosition::line},
};

template <>
constexpr auto jsonFields<FileProgress> = std::tuple{
    JsonField{"counts", &FileProgress::counts},
    JsonField{"totals", &FileProgress::totals},
    JsonField{"fingerprint", &FileProgress::fingerprint},
    JsonField{"trimmed_values", &FileProgress::trimmedValues},
    JsonField{"numbers_with_leading_zeros", &FileProgress::numbersWithLeadingZeros},
    JsonField{"new_parents", &FileProgress::newParents},
    JsonField{"replaced_rows", &FileProgress::replacedRows},
    JsonField{"repeats_key", &FileProgress::repeatsKey},
    JsonField{"unknown_columns", &FileProgress::unknownColumns},
};

template <>
constexpr auto jsonFields<Checkpoint> = std::tuple{
    JsonField{"commit", &Checkpoint::commit},
    JsonField{"file_index", &Checkpoint::fileIndex},
    JsonField{"position", &Checkpoint::position},
    JsonField{"records_past_position", &Checkpoint::recordsPastPosition},
    JsonField{"files", &Checkpoint::files},
    JsonField{"stopped_at_limit", &Checkpoint::stoppedAtLimit},
    JsonField{"retried_rows", &Checkpoint::retriedRows},
    JsonField{"undo_bytes", &Checkpoint::undoBytes},
    JsonField{"undo_counts", &Checkpoint::undoCounts},
};

template <>
constexpr auto jsonFields<EngineState> = std::tuple{
    JsonField{"checkpoint", &EngineState::checkpoint},
    JsonField{"ledger_open", &EngineState::ledgerOpen},
    JsonField{"commit_in_doubt", &EngineState::commitInDoubt},
    JsonField{"limit_reported_at", &EngineState::limitReportedAt},
    JsonField{"notes", &EngineState::notes},
};

namespace {

constexpr int checkpointVersion = 1;

QStringList notesOn(const FileProgress& file)
{
    QStringList notes;
    if (file.replacedRows > 0)
        notes.append(Tr::tr("The table's %Ln earlier row(s) went.", nullptr, pluralCount(file.replacedRows)));
    if (file.newParents > 0)
        notes.append(Tr::tr("Lookups added %Ln missing name(s).", nullptr, pluralCount(file.newParents)));
    if (file.repeatsKey)
        notes.append(Tr::tr("A key repeats within the file. Its rows were applied in file order."));
    if (file.trimmedValues > 0)
        notes.append(Tr::tr("Spaces were trimmed around %Ln value(s).", nullptr, pluralCount(file.trimmedValues)));
    if (file.numbersWithLeadingZeros > 0) {
        notes.append(Tr::tr("%Ln value(s) with leading zeros went into number columns, which do not keep the zeros.",
                            nullptr, pluralCount(file.numbersWithLeadingZeros)));
    }
    if (!file.unknownColumns.isEmpty())
        notes.append(Tr::tr("These fields appear later in the file and were not used: %1")
                         .arg(file.unknownColumns.join(", "_L1)));
    return notes;
}

} // namespace

Counts Checkpoint::counts() const
{
    Counts sum;
    for (const FileProgress& file : files)
        sum += file.counts;
    return sum;
}

QString Checkpoint::toText() const
{
    QJsonObject object = writeFields(*this);
    object.insert("version"_L1, checkpointVersion);
    // As ASCII, which a database in any character set stores unchanged.
    QString text;
    for (const QChar character : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)))
        text += character.unicode() < 0x80 ? QString(character)
                                           : u"\\u%1"_s.arg(uint{character.unicode()}, 4, 16, QChar(u'0'));
    return text;
}

Checkpoint Checkpoint::fromText(const QString& text)
{
    const JsonNode node = JsonNode::parse(text.toUtf8());
    if (node.member(u"version"_s).integer(1, INT_MAX) > checkpointVersion) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("A newer version of Rowferry has worked on this import. Update Rowferry to go on."));
    }
    return readFields<Checkpoint>(node.without(u"version"_s));
}

EngineState EngineState::of(const ImportRecord& record)
{
    auto state = readFields<EngineState>(JsonNode(record.engineState));
    state.checkpoint.files.resize(record.files.size());
    return state;
}

void EngineState::storeIn(ImportRecord& record) const
{
    record.engineState = writeFields(*this);
    record.undoCounts = checkpoint.undoCounts;
    record.notes = notes;
    for (qsizetype index = 0; index < record.files.size(); ++index) {
        const FileProgress& progress = checkpoint.files[index];
        record.files[index].counts = progress.counts;
        record.files[index].totals = progress.totals;
        record.files[index].fingerprint = progress.fingerprint;
        for (const QString& note : notesOn(progress))
            record.notes.append(noteAbout(record, index, note));
    }
    if (checkpoint.allFilesDone())
        record.total = record.counts().read();
}

QString noteAbout(const ImportRecord& record, qsizetype fileIndex, const QString& note)
{
    return record.files.size() == 1 ? note : Tr::tr("%1: %2").arg(record.files[fileIndex].displayName, note);
}

} // namespace rowferry
