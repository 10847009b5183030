#include "ui/setup/state/Setup.h"

#include "core/engine/LoadOrder.h"
#include "core/engine/preview/Recognition.h"
#include "core/history/History.h"
#include "core/model/Text.h"

namespace rowferry {

using TableChoice = DraftFile::TableChoice;

Setup::Setup()
{
    connect(&draft, &ImportDraft::filesReplaced, &previewer, &Previewer::forgetFiles);
    connect(&draft, &ImportDraft::changed, this, &Setup::update);
    connect(&link, &DatabaseLink::changed, this, &Setup::update);
    connect(&previewer, &Previewer::changed, this, &Setup::update);
    connect(&previewer, &Previewer::changed, this, &Setup::respellColumns);
    connect(&link, &DatabaseLink::switched, this, [this] {
        draft.editAllFiles([](DraftFile& file) {
            if (file.tableChoice == TableChoice::Guessed)
                file.useTable({}, TableChoice::Named);
        });
    });
    link.reloadChoices();
    reloadProfiles();
}

void Setup::open(const QStringList& paths, const std::optional<Profile>& profile)
{
    m_openAgain = [this, paths, profile] { open(paths, profile); };
    m_isStarting = true;
    m_listingFailure.reset();
    draft.load = {};
    draft.allowsUndo = true;
    draft.reset({});
    link.reloadChoices();
    reloadProfiles();

    const Profile given = profile.value_or(Profile());
    m_startTask.run([paths, given] { return listInputs(paths, given, false); },
                    [this, given, recognises = !profile](const Result<QList<InputFile>>& listed) {
                        QList<InputFile> files = listed.value.value_or(QList<InputFile>());
                        for (InputFile& file : files)
                            file.profile.table = given.table; // The database decides whether the file's name serves.
                        m_listingFailure = listed.failure;
                        m_isStarting = recognises && !files.isEmpty();
                        draft.reset(files);
                        if (m_isStarting)
                            recogniseFiles();
                    });
}

void Setup::restore(const ImportRequest& request)
{
    m_startTask.cancel();
    m_isStarting = false;
    m_listingFailure.reset();
    draft.load = request.load;
    draft.allowsUndo = request.undoable;
    link.choose(request.database);
    draft.reset(request.files);
}

void Setup::useAllSheets()
{
    QStringList paths;
    for (const DraftFile& file : draft.files())
        paths.append(file.path);
    paths.removeDuplicates();
    m_startTask.run([paths, mode = draft.profile().mode] { return listInputs(paths, {.mode = mode}, true); },
                    [this](Result<QList<InputFile>> files) {
                        m_listingFailure = files.failure;
                        m_isStarting = false;
                        if (!files) {
                            update();
                            return;
                        }
                        for (InputFile& file : *files)
                            file.profile.table.clear();
                        draft.reset(*files);
                    });
}

void Setup::reload()
{
    if (m_listingFailure && draft.files().isEmpty())
        std::exchange(m_openAgain, nullptr)();
    m_listingFailure.reset();
    previewer.forgetFiles();
    link.reopen();
    link.reloadChoices();
    reloadProfiles();
    update();
}

void Setup::reloadProfiles()
{
    m_profilesTask.run([] { return ProfileLibrary().list(); },
                       [this](const Result<ProfileLibrary::Contents>& contents) {
                           m_savedProfiles =
                               contents ? *contents : ProfileLibrary::Contents{.problems = {contents.failure->message}};
                           emit changed();
                       });
}

void Setup::useProfile(const Profile& profile)
{
    if (link.state() == DatabaseLink::State::None && !profile.lastConnection.isEmpty())
        link.choose(profile.lastConnection);
    draft.editFile([&, keepsSheet = draft.hasAllSheets()](DraftFile& file) {
        Profile applied = profile;
        if (keepsSheet)
            applied.reading.sheet = file.profile.reading.sheet;
        file.useProfile(applied);
    });
}

void Setup::useNewTable(DraftFile& file) const
{
    QString name = file.ownTableName;
    for (int number = 2; link.findTable(name); ++number)
        name = u"%1_%2"_s.arg(file.ownTableName, QString::number(number));
    file.useTable(name, TableChoice::New);
}

std::optional<Failure> Setup::failure() const
{
    // The profile that is about to be found may be what the file needs.
    if (m_isStarting)
        return std::nullopt;
    if (m_listingFailure)
        return m_listingFailure;
    const std::optional<Failure> ofFile = previewer.failure(draft.currentIndex());
    return ofFile ? ofFile : link.failure();
}

QList<Question> Setup::questions(int fileIndex) const
{
    const Preview* preview = draft.files().isEmpty() ? nullptr : previewer.summary(fileIndex);
    return preview ? preview->plan.questions : QList<Question>();
}

bool Setup::needsUser(int fileIndex) const
{
    const DraftFile& file = draft.files()[fileIndex];
    const bool hasTakenName = file.tableChoice == TableChoice::New && link.findTable(file.profile.table);
    return file.profile.table.isEmpty() || hasTakenName || !file.candidates.isEmpty() || previewer.failure(fileIndex)
        || !questions(fileIndex).isEmpty();
}

bool Setup::isNewTable(const DraftFile& file) const
{
    return file.tableChoice == TableChoice::New || (file.profile.create && !link.findTable(file.profile.table));
}

std::optional<QString> Setup::undoObstacle() const
{
    for (int index = 0; index < draft.files().size(); ++index) {
        const Preview* preview = previewer.summary(index);
        if (preview && preview->undoObstacle)
            return preview->undoObstacle;
    }
    return std::nullopt;
}

ImportRequest Setup::request(bool dryRun) const
{
    return {.files = draft.inputFiles(),
            .database = link.chosen().database,
            .load = draft.load,
            .dryRun = dryRun,
            .undoable = draft.allowsUndo && !undoObstacle()};
}

void Setup::recogniseFiles()
{
    const auto recogniseAll = [files = draft.inputFiles()](const std::stop_token& stop) {
        QList<Recognition> recognitions;
        for (const InputFile& file : files)
            recognitions.append(recognise(file.path, ProfileLibrary(), History(), stop));
        return recognitions;
    };
    m_startTask.run(recogniseAll, [this](const Result<QList<Recognition>>& recognitions) {
        if (recognitions)
            applyRecognitions(*recognitions);
        m_isStarting = false;
        update();
    });
}

void Setup::applyRecognitions(const QList<Recognition>& recognitions)
{
    QSet<QString> databases;
    draft.editAllFiles([&, next = recognitions.begin()](DraftFile& file) mutable {
        const Recognition& recognition = *next++;
        file.isRejectsExport = recognition.isRejectsExport;
        for (const ProfileFit& fit : recognition.fits)
            file.candidates.append(fit.profile);
        if (recognition.isCertain) {
            file.useProfile(recognition.fits.first().profile);
            databases.insert(file.profile.lastConnection);
        }
    });
    databases.remove({});
    if (link.state() == DatabaseLink::State::None && databases.size() == 1)
        link.choose(*databases.begin());
}

// Chooses a table where there is only one that the user can mean.
void Setup::settleTable(DraftFile& file) const
{
    if (!file.profile.table.isEmpty() || file.tableChoice == TableChoice::New || !file.candidates.isEmpty())
        return;
    if (const std::optional<QString> namesake = link.findTable(file.ownTableName)) {
        file.useTable(*namesake, TableChoice::Guessed);
    } else if (link.tables().isEmpty()) {
        useNewTable(file);
        file.tableChoice = TableChoice::Guessed;
    }
}

void Setup::respellColumns()
{
    const std::shared_ptr<const Preview> preview = previewer.preview();
    if (!preview || preview->plan.createsTable || !previewer.isUpToDate(draft.currentIndex()))
        return;
    QStringList names;
    for (const Column& column : preview->plan.table.columns)
        names.append(column.name);
    draft.editFile([&](DraftFile& file) { file.respellColumns(names); });
}

// An edit made here comes back through ImportDraft::changed, and finds nothing more to do.
void Setup::update()
{
    if (link.state() == DatabaseLink::State::Open && !m_isStarting)
        draft.editAllFiles([this](DraftFile& file) { settleTable(file); });
    previewer.advance();
    emit changed();
}

} // namespace rowferry
