#include "ui/setup/QuestionBar.h"

#include "core/mapping/ColumnNames.h"
#include "core/model/Text.h"
#include "core/source/Files.h"
#include "ui/setup/columns/ColumnFacts.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/controls/SearchBox.h"
#include "ui/setup/destination/DestinationBar.h"
#include "ui/setup/state/Setup.h"

#include <QLineEdit>
#include <QToolButton>

namespace rowferry {
namespace {

QStringList columnsNewTo(const Profile& profile, const QStringList& fileColumns)
{
    const NameIndex known(profile.headers);
    QStringList names = profile.headers.isEmpty() ? QStringList() : fileColumns;
    names.removeIf([&](const QString& name) { return !known.matches(name).isEmpty(); });
    return names;
}

QString destinationOf(const Profile& profile, const QList<DatabaseChoice>& choices)
{
    const auto known = std::ranges::find(choices, profile.lastConnection, &DatabaseChoice::database);
    if (known == choices.end())
        return profile.table;
    return QuestionBar::tr("%1 on %2", "a table and its database").arg(profile.table, known->label);
}

} // namespace

QuestionBar::QuestionBar(Setup& setup, DestinationBar& destination, QWidget* parent)
    : MessageBar(parent)
    , m_setup(setup)
    , m_destination(destination)
{
    connect(&setup.draft, &ImportDraft::filesReplaced, this, [this] { m_dismissedTexts.clear(); });
    connect(&setup.draft, &ImportDraft::changed, this, &QuestionBar::forgetFailure);
    connect(&setup.link, &DatabaseLink::switched, this, [this] {
        m_isPasswordUnkept = false;
        m_reportedFailure.reset();
    });
    connect(&setup.link, &DatabaseLink::passwordNotKept, this, [this] { m_isPasswordUnkept = true; });
    connect(&setup, &Setup::changed, this, &QuestionBar::refresh);
}

void QuestionBar::reportFailure(const Failure& failure)
{
    m_reportedFailure = failure;
    refresh();
}

void QuestionBar::forgetFailure()
{
    m_reportedFailure.reset();
    refresh();
}

bool QuestionBar::awaitsFocus() const
{
    return m_shown && m_shown->tone == Tone::Question && !hasFocusedButton();
}

void QuestionBar::focusQuestion()
{
    if (hasFocusedButton()) {
        ++m_questionIndex;
        refresh();
    }
    if (m_shown && !m_shown->column.isEmpty())
        emit columnConcerned(m_shown->column);
    focusFirstButton();
}

bool QuestionBar::hasFocusedButton() const
{
    return window()->focusWidget() != this && isAncestorOf(window()->focusWidget());
}

std::optional<QuestionBar::Message> QuestionBar::mostUrgent()
{
    if (m_setup.isStarting())
        return std::nullopt;
    // An import that stopped for a decision tells of it in the command line's words; the question has buttons.
    const bool isAskedBetter = m_reportedFailure && m_reportedFailure->kind == Failure::Kind::NeedsDecision
        && !m_setup.questions(m_setup.draft.currentIndex()).isEmpty();
    if (m_reportedFailure && !isAskedBetter)
        return aboutFailure(*m_reportedFailure);
    if (std::optional<Message> message = aboutProfile())
        return message;
    if (const ReadOptions& reading = m_setup.draft.profile().reading;
        reading.format == Format::FixedWidth && reading.widths.isEmpty())
        return Message{.text = tr("Where does each column end? Mark it on the ruler, or enter the widths.")};
    if (const std::optional<Failure> failure = m_setup.failure())
        return aboutFailure(*failure);
    for (const auto about : {&QuestionBar::aboutDestination, &QuestionBar::aboutPlan}) {
        if (std::optional<Message> message = (this->*about)())
            return message;
    }
    for (Message& notice : notices()) {
        notice.blocksImport = false;
        if (!m_dismissedTexts.contains(notice.text))
            return notice;
    }
    return std::nullopt;
}

QuestionBar::Message QuestionBar::aboutFailure(const Failure& failure)
{
    Message message{.tone = Tone::Error, .text = failure.message, .details = failure.details};
    const auto tryAgain = [this] {
        m_reportedFailure.reset();
        m_setup.reload();
    };
    switch (failure.remedy) {
    case Failure::Remedy::ChooseEncoding:
        return {.text = failure.message,
                .buttons = {{tr("Choose the encoding…"), [this, line = failure.line] { askForEncoding(line); }}}};
    case Failure::Remedy::EnterPassword:
        message.addField = [this] { addPasswordField(); };
        break;
    case Failure::Remedy::ResumeOrForget:
        message.buttons = {{tr("Show that import"), [this] { emit earlierImportRequested(); }}};
        break;
    case Failure::Remedy::None:
        message.buttons = {{tr("Check again"), tryAgain}};
        break;
    }
    if (m_setup.link.failure() && m_setup.link.chosen().connection.kind != Connection::Kind::Sqlite)
        message.buttons.append({tr("Edit connection…"), [this] { m_destination.editConnection(); }});
    return message;
}

std::optional<QuestionBar::Message> QuestionBar::aboutProfile()
{
    const QList<Profile>& candidates = m_setup.draft.file().candidates;
    if (candidates.isEmpty())
        return std::nullopt;
    Message message{.text = candidates.size() == 1 ? tr("This file may belong to a profile. Should it be used?")
                                                   : tr("Several profiles fit this file. Which should be used?")};
    const bool isExport = m_setup.draft.file().isRejectsExport;
    if (isExport && candidates.size() > 1)
        message.text = tr("These rejected rows fit more than one earlier import. Where should they go?");
    for (const Profile& profile : candidates) {
        // An export's candidates are earlier imports, which may share one profile.
        const QString label = isExport ? destinationOf(profile, m_setup.link.choices()) : profile.name;
        message.buttons.append({label, [this, profile] { m_setup.useProfile(profile); }});
    }
    message.buttons.append(
        {tr("Use none"), [this] { m_setup.draft.editFile([](DraftFile& file) { file.candidates.clear(); }); }});
    return message;
}

std::optional<QuestionBar::Message> QuestionBar::aboutDestination()
{
    DatabaseLink& link = m_setup.link;
    const DraftFile& file = m_setup.draft.file();
    const auto call = [this](void (DestinationBar::*command)()) { return std::bind_front(command, &m_destination); };
    if (link.state() == DatabaseLink::State::None) {
        Message message{.text = tr("Which database should the rows go to?")};
        for (const DatabaseChoice& choice : link.choices().mid(0, 3))
            message.buttons.append({choice.label, [&link, choice] { link.choose(choice.database); }});
        message.buttons.append({tr("Another…"), call(&DestinationBar::askForDatabase)});
        if (link.choices().isEmpty()) {
            message.buttons = {{tr("Open a SQLite file"), call(&DestinationBar::openSqliteFile)},
                               {tr("New SQLite file"), call(&DestinationBar::newSqliteFile)},
                               {tr("Connect to a server"), call(&DestinationBar::connectToServer)}};
        }
        return message;
    }
    if (link.state() != DatabaseLink::State::Open || m_setup.draft.files().isEmpty())
        return std::nullopt;

    const bool wantsNewTable = file.tableChoice == DraftFile::TableChoice::New;
    if (file.profile.table.isEmpty() && wantsNewTable)
        return Message{.text = tr("The new table needs a name.")};
    if (file.profile.table.isEmpty()) {
        return Message{.text = tr("Which table should %1 go into?").arg(m_setup.draft.nameOf(file)),
                       .buttons = {{tr("Choose a table…"), call(&DestinationBar::askForTable)},
                                   {tr("New table"), call(&DestinationBar::startNewTable)}}};
    }
    if (const std::optional<QString> taken = wantsNewTable ? link.findTable(file.profile.table) : std::nullopt) {
        const auto useIt = [this, taken] {
            m_setup.draft.editFile([&](DraftFile& edited) { edited.useTable(*taken, DraftFile::TableChoice::Named); });
        };
        return Message{.text = tr("%1 already has a table named %2.").arg(link.chosen().label, *taken),
                       .buttons = {{tr("Change the name"), call(&DestinationBar::focusTableName)},
                                   {tr("Import into that table"), useIt}}};
    }
    return std::nullopt;
}

std::optional<QuestionBar::Message> QuestionBar::aboutPlan()
{
    const QList<Question> questions = m_setup.questions(m_setup.draft.currentIndex());
    if (questions.isEmpty()) {
        m_questionIndex = 0;
        return std::nullopt;
    }
    m_questionIndex %= questions.size();
    const Question& question = questions[m_questionIndex];
    Message message{.text = question.text, .column = question.column};
    for (const Question::Answer& answer : question.answers)
        message.buttons.append({answer.label, [this, answer] { m_setup.draft.edit(answer.apply); }});

    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    if (const std::optional<int> index = preview ? preview->plan.table.columnIndex(question.column) : std::nullopt) {
        if (!ColumnFacts(*preview, *index).isMapped())
            message.buttons.append(sourceButton(question.column));
        else if (question.answers.isEmpty())
            message.buttons.append(
                {tr("Show the column"), [this, name = question.column] { emit columnConcerned(name); }});
    }
    if (questions.size() > 1)
        message.text =
            tr("(%1 of %2) %3").arg(countText(m_questionIndex + 1), countText(questions.size()), message.text);
    return message;
}

QuestionBar::Message::Button QuestionBar::sourceButton(const QString& column)
{
    const auto choose = [this, column] {
        emit columnConcerned(column);
        emit sourceWanted();
    };
    return {tr("Choose…"), choose};
}

// Rows that exist can be updated without these columns, so the plan asks nothing, and the preview shows no problem.
std::optional<QuestionBar::Message> QuestionBar::aboutNewRows()
{
    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    if (!preview || m_setup.draft.profile().mode != Mode::Upsert)
        return std::nullopt;
    const Plan& plan = preview->plan;
    QStringList unfilled;
    for (int index = 0; index < plan.table.columns.size(); ++index) {
        if (plan.table.columns[index].required() && !ColumnFacts(*preview, index).planned)
            unfilled.append(plan.table.columns[index].name);
    }
    if (unfilled.isEmpty())
        return std::nullopt;
    return Message{.tone = Tone::Warning,
                   .text = tr("New rows would be rejected, because nothing fills %1.").arg(listInWords(unfilled)),
                   .buttons = {sourceButton(unfilled.first())},
                   .column = unfilled.first()};
}

std::optional<QuestionBar::Message> QuestionBar::aboutLookup()
{
    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    for (const LookupOffer& offer : preview ? preview->lookupOffers : QList<LookupOffer>()) {
        const ColumnFacts facts(*preview, *preview->plan.table.columnIndex(offer.column));
        if (!facts.seemsToNeedLookup())
            continue;
        const auto lookUp = [this, offer] {
            m_setup.draft.editMapping(offer.column, [&](ColumnMapping& mapping) { mapping.lookup = offer.lookup; });
            emit columnConcerned(offer.column);
        };
        const QString example = shortened(facts.before(facts.failingRecords().first()), 40);
        return Message{.text = tr("%1 holds ids, but the file has names such as \"%2\".").arg(offer.column, example),
                       .buttons = {{lookupLabel(offer.lookup), lookUp}}};
    }
    return std::nullopt;
}

QList<QuestionBar::Message> QuestionBar::notices()
{
    const DraftFile& file = m_setup.draft.file();
    const std::shared_ptr<const FileSample> sample = m_setup.previewer.sample();
    QList<Message> messages;
    if (sample && sample->damage)
        messages.append({.tone = Tone::Warning, .text = sample->damage->message, .details = sample->damage->details});
    for (const std::optional<Message>& message : {aboutNewRows(), aboutLookup()}) {
        if (message)
            messages.append(*message);
    }
    if (const QStringList added = columnsNewTo(file.profile, sample ? sample->info.columns : QStringList());
        !added.isEmpty()) {
        messages.append({Tone::Info,
                         tr("This file has %Ln column(s) that the profile has not seen: %1.", nullptr,
                            static_cast<int>(added.size()))
                             .arg(listInWords(added))});
    }
    if (file.isRejectsExport && !file.baseline.table.isEmpty())
        messages.append({Tone::Info, tr("These are rejected rows, so they get the settings of their import.")});
    if (m_isPasswordUnkept)
        messages.append({Tone::Info, tr("The keychain did not take the password. It is kept until Rowferry closes.")});
    if (const QStringList& problems = m_setup.savedProfiles().problems;
        !problems.isEmpty() && file.profile.name.isEmpty())
        messages.append({Tone::Warning, problems.first()});
    return messages;
}

void QuestionBar::askForEncoding(qint64 line)
{
    const auto readEachWay = [path = m_setup.draft.file().path, line] {
        QStringList texts;
        for (const EncodingChoice& encoding : familiarEncodings())
            texts.append(lineInEncoding(path, line, encoding.name));
        return texts;
    };
    m_encodingTask.run(readEachWay, [this](const Result<QStringList>& texts) {
        QList<SearchEntry> entries;
        for (const EncodingChoice& encoding : familiarEncodings()) {
            const auto choose = [this, name = encoding.name] {
                m_setup.draft.edit([&](Profile& profile) { profile.reading.encoding = name; });
            };
            entries.append({encoding.label, texts ? texts->value(entries.size()) : QString(), choose});
        }
        showSearchList(this, rect(), entries);
    });
}

void QuestionBar::addPasswordField()
{
    auto* edit = named(new QLineEdit, u"passwordPromptEdit"_s, tr("Password"));
    edit->setEchoMode(QLineEdit::Password);
    edit->setPlaceholderText(edit->accessibleName());
    const auto usePassword = [this, edit] {
        m_reportedFailure.reset();
        m_setup.link.usePassword(edit->text());
    };
    connect(edit, &QLineEdit::returnPressed, this, usePassword);
    addWidget(edit);
    addButton(tr("Connect"), usePassword);
    edit->setFocus();
}

void QuestionBar::addButtons(const Message& message)
{
    constexpr qsizetype maxButtonCount = 4;
    const qsizetype shownCount = message.buttons.size() > maxButtonCount ? maxButtonCount - 1 : message.buttons.size();
    QList<SearchEntry> others;
    for (qsizetype index = 0; index < message.buttons.size(); ++index) {
        // Looked up on the click, since a later plan may ask the same with other answers behind it.
        const auto action = [this, index] { std::function(m_shown->buttons[index].action)(); };
        const QString& label = message.buttons[index].label;
        if (index < shownCount)
            addButton(shortened(label, shownCount > 2 ? 30 : 50), action)->setAccessibleName(label);
        else
            others.append({.text = label, .choose = message.buttons[index].action});
    }
    if (!others.isEmpty()) {
        QPushButton* more = addButton(tr("More…"), [] {});
        connect(more, &QPushButton::clicked, more, [more, others] { showSearchList(more, more->rect(), others); });
    }

    if (!message.blocksImport) {
        addWidget(iconButton("close", u"dismissButton"_s, tr("Dismiss"), [this, text = message.text] {
            m_dismissedTexts.insert(text);
            refresh();
        }));
    } else if (message.tone == Tone::Question && m_setup.questions(m_setup.draft.currentIndex()).size() > 1) {
        addWidget(iconButton("arrow", u"nextQuestionButton"_s, tr("Next question"), [this] {
            ++m_questionIndex;
            refresh();
        }));
    }
}

void QuestionBar::refresh()
{
    const std::optional<Message> former = std::exchange(m_shown, mostUrgent());
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (!m_shown) {
        if (hadFocus)
            emit focusReleased();
        clear();
        return;
    }
    const auto labelOf = &Message::Button::label;
    if (former && former->text == m_shown->text
        && std::ranges::equal(former->buttons, m_shown->buttons, {}, labelOf, labelOf))
        return;

    // The bar itself takes the focus over, so that a second key press cannot answer a question not yet read.
    if (hadFocus)
        setFocus();
    showMessage(m_shown->tone, m_shown->text, m_shown->details);
    if (m_shown->addField)
        m_shown->addField();
    addButtons(*m_shown);
}

} // namespace rowferry
