#include "core/mapping/NearNames.h"

#include "core/model/Text.h"

#include <QRegularExpression>

#include <numeric>

namespace rowferry {

namespace {

// Words that headers use for one thing, as match keys. Each stands for the first of its line.
const QHash<QString, QString>& synonyms()
{
    static const QHash<QString, QString> byWord = [] {
        const QStringList lines{
            u"quantity qty qte quantite menge anzahl cantidad units pieces pcs stock bestand"_s,
            u"price preis prix precio prezzo cost"_s,
            u"total amount amt sum betrag summe montant importe"_s,
            u"name title bezeichnung nom nombre"_s,
            u"description desc descr beschreibung descripcion details"_s,
            u"category cat group kategorie gruppe categorie categoria"_s,
            u"sku article artikel artikelnummer item ref reference"_s,
            u"number no nr num nummer numero"_s,
            u"email mail courriel correo"_s,
            u"phone tel telephone telefon telefono mobile"_s,
            u"postcode zip zipcode postalcode plz codepostal"_s,
            u"city town ort stadt ville ciudad"_s,
            u"country land pays pais"_s,
            u"address addr street adresse strasse direccion"_s,
            u"firstname forename givenname vorname prenom"_s,
            u"lastname surname familyname nachname apellido"_s,
            u"birthday dob birthdate dateofbirth geburtsdatum"_s,
            u"company firm firma organisation organization societe empresa"_s,
            u"customer client kunde cliente"_s,
            u"supplier vendor lieferant fournisseur proveedor"_s,
            u"note notes comment comments remark remarks memo bemerkung"_s,
            u"date day datum fecha"_s,
            u"weight wt gewicht poids peso"_s,
            u"color colour farbe couleur"_s,
            u"url website link homepage"_s,
            u"longitude lon lng long"_s,
        };
        QHash<QString, QString> words;
        for (const QString& line : lines) {
            const QStringList alike = line.split(u' ');
            for (const QString& word : alike)
                words.insert(word, alike.first());
        }
        return words;
    }();
    return byWord;
}

QString stemOf(QString word)
{
    if (const QString synonym = synonyms().value(word); !synonym.isEmpty())
        return synonym;
    if (word.endsWith("ies"_L1))
        word.replace(word.size() - 3, 3, u'y');
    else if (word.size() > 3 && word.endsWith(u's') && !word.endsWith("ss"_L1))
        word.chop(1);
    return synonyms().value(word, word);
}

// One letter added, dropped, changed, or swapped with its neighbour.
bool differByOneSlip(QStringView a, QStringView b)
{
    while (!a.isEmpty() && !b.isEmpty() && a.front() == b.front()) {
        a = a.sliced(1);
        b = b.sliced(1);
    }
    while (!a.isEmpty() && !b.isEmpty() && a.back() == b.back()) {
        a.chop(1);
        b.chop(1);
    }
    // address1 and address2 are different things.
    if (a.size() == 1 && b.size() == 1 && a.front().isDigit())
        return false;
    return (a.size() <= 1 && b.size() <= 1) || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

// The start of the word, or its first letter and then consonants from it: "cust", "mfr".
bool abbreviates(const QString& brief, const QString& word)
{
    if (brief.size() < 3 || brief.size() >= word.size() || brief.front() != word.front() || brief.back().isDigit())
        return false;
    if (word.startsWith(brief))
        return true;
    qsizetype at = 0;
    for (const QChar letter : QStringView(brief).sliced(1)) {
        at = word.indexOf(letter, at + 1);
        if (at < 0 || QStringView(u"aeiou").contains(letter))
            return false;
    }
    return true;
}

double wordNearness(const QString& a, const QString& b)
{
    if (a == b)
        return 1;
    if (std::max(a.size(), b.size()) >= 5 && differByOneSlip(a, b))
        return 0.85;
    return abbreviates(a, b) || abbreviates(b, a) ? 0.75 : 0;
}

} // namespace

NameParts::NameParts(const QString& name)
    : m_key(matchKey(name))
    , m_stem(stemOf(m_key))
{
    static const QRegularExpression between(uR"([^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))"_s);
    for (const QString& word : name.split(between, Qt::SkipEmptyParts))
        m_words.append(stemOf(matchKey(word)));
    // category_id is filled from the category.
    if (m_words.size() > 1 && m_words.last() == "id"_L1)
        m_words.removeLast();
}

double NameParts::nearness(const NameParts& other) const
{
    if (m_words.isEmpty() || other.m_words.isEmpty())
        return 0;
    if (m_key == other.m_key)
        return 1;
    if (m_stem == other.m_stem)
        return 0.95;
    if (std::max(m_key.size(), other.m_key.size()) >= 4 && differByOneSlip(m_key, other.m_key))
        return 0.85;

    // Each word of the shorter name must be in the longer one, and the fewer are left over, the better.
    const bool isShorter = m_words.size() <= other.m_words.size();
    const QStringList& fewer = isShorter ? m_words : other.m_words;
    const QStringList& more = isShorter ? other.m_words : m_words;
    double weakest = 1;
    for (const QString& word : fewer) {
        const auto nearer = [&word](double best, const QString& to) { return std::max(best, wordNearness(word, to)); };
        weakest = std::min(weakest, std::accumulate(more.begin(), more.end(), 0.0, nearer));
    }
    if (weakest > 0)
        return weakest * (0.5 + 0.4 * static_cast<double>(fewer.size()) / static_cast<double>(more.size()));

    // Words run together, as in Nettopreis.
    const auto contains = [](const QString& whole, const QString& part) {
        return part.size() >= 4 && (whole.startsWith(part) || whole.endsWith(part));
    };
    return contains(m_key, other.m_key) || contains(other.m_key, m_key) ? 0.4 : 0;
}

QStringList nearNames(const QString& name, const QStringList& candidates)
{
    const NameParts parts(name);
    std::vector<std::pair<double, QString>> scored;
    for (const QString& candidate : candidates) {
        if (const double nearness = parts.nearness(NameParts(candidate)); nearness > 0)
            scored.emplace_back(nearness, candidate);
    }
    std::ranges::stable_sort(scored, std::greater(), &std::pair<double, QString>::first);

    QStringList names;
    for (const auto& entry : scored)
        names.append(entry.second);
    return names;
}

} // namespace rowferry
