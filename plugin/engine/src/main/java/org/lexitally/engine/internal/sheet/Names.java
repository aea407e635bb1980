package org.lexitally.engine.internal.sheet;

import com.ibm.icu.text.Normalizer2;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.text.Language;

/** What the name of a column says of its role. The lists are model-written. */
public final class Names {
    /** In the order in which they are preferred, where a table has several. */
    private static final List<String> ENTRY = words("""
            dicterm entry entries word words term terms keyword keywords token tokens lemma lemmas phrase phrases ngram
            unigram bigram pattern patterns regex stem stems expression expressions lexeme item wordlist searchterm
            searchterms seedwords examplewords keyterms emoji emoticon hashtag wort worter woerter begriff begriffe eintrag woord woorden termen palavra
            palavras termo termos palabra palabras termino terminos mot mots terme termes cuvant cuvinte parola parole
            kelime слово слова термин""");

    private static final List<String> MORE_ENTRIES =
            words("synonym synonyms synonyme variant variants inflections forms");

    private static final List<String> PLAIN_CATEGORY = words("""
            category categories categoryname kategorie kategorien categorie categorieen categoria categorias categorii
            kategori категория""");

    private static final List<String> CATEGORY = words("""
            emotion emotions sentiment polarity priorpolarity class label labels topic theme foundation dimension
            topics themes construct concept domain group key cat tag tags affect affectcategory thema tema emotie emocao
            emocion gefuhl""");

    private static final List<String> CODE = words("code codes factor cluster type");
    private static final List<String> PLURAL = words("""
            entries words terms keywords tokens lemmas phrases patterns stems expressions wordlist searchterms seedwords examplewords keyterms worter woerter
            begriffe woorden termen palavras termos palabras terminos mots termes cuvinte parole слова categories emotions
            labels topics themes tags kategorien categorieen categorias categorii""");
    private static final List<String> PARENT = words("parent parentcategory supercategory maincategory oberkategorie");
    private static final List<String> CHILD = words("subkategorie unterkategorie souscategorie");

    /** Names of weights that do not say what they measure, and so cannot name a category. */
    private static final List<String> PLAIN_WEIGHT = words("""
            weight weights score scores value values rating mean average gewicht wert waarde peso valor poids valeur
            pondere scor вес""");

    private static final List<String> WEIGHT =
            words("valence valencia valenz polarity sentiment intensity association strength include keep");

    /** A word of the name of a column that describes an entry, and does not score it. */
    private static final List<String> BOOKKEEPING = words("""
            id seq num number no nr index row rank count freq frequency proportion sd std stdev stddev dev deviation se
            variance n syllables length source note notes comment comments remark remarks definition example examples
            translation gloss year date root description defined meaning reference author coder added anmerkung kommentar notizen
            beispiel quelle remarque bron fonte fuente""");

    private static final List<String> LANGUAGE =
            words("language lang locale sprache taal idioma lingua langue limba язык");

    /** Usual names of categories. Where these would be read as entries, the reader asks. */
    private static final List<String> USUAL_CATEGORIES = words("""
            positive negative neutral pos neg posemo negemo positiv negativ joy fear anger sadness disgust surprise trust
            anticipation anxiety happiness""");

    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\p{N})");
    private static final Pattern TAG = Pattern.compile("[a-zA-Z]{2,3}([-_][a-zA-Z]{2,4})*");
    private static final int LONGEST = 80;

    private Names() {}

    private static List<String> words(String listed) {
        return List.of(listed.split("\\s+"));
    }

    /** The words of a name, without its numbers, case and accents. A pattern or a list has none. */
    private static List<String> parts(String name) {
        return name.length() > LONGEST || StringUtils.containsAny(name, ",;*\t")
                ? List.of()
                : BETWEEN_WORDS
                        .splitAsStream(Folding.composed(name))
                        .filter(part -> !part.isEmpty() && !Character.isDigit(part.charAt(0)))
                        .map(part -> Normalizer2.getNFDInstance()
                                .normalize(Folding.caseless(part))
                                .replaceAll("\\p{M}", ""))
                        .toList();
    }

    /** The same for {@code Word}, {@code word_1} and {@code Word 2}. */
    static String key(String name) {
        return String.join("", parts(name.replace("(s)", "")));
    }

    /** How well the name suits a column of entries: 0 is best, and -1 not at all. */
    static int entryRank(String name) {
        return ENTRY.indexOf(key(name));
    }

    static boolean isLiwcEntry(String name) {
        return entryRank(name) == 0;
    }

    static boolean isStem(String name) {
        return key(name).startsWith("stem");
    }

    static boolean isMoreEntries(String name) {
        return MORE_ENTRIES.contains(key(name));
    }

    static boolean isPlainCategory(String name) {
        return PLAIN_CATEGORY.contains(key(name));
    }

    /** Whether numbers under this name would stand for categories. */
    static boolean isCode(String name) {
        return CODE.contains(key(name)) || (isCategory(name) && !isWeight(name));
    }

    /** Whether the name says that a cell has several entries or categories. */
    static boolean isPlural(String name) {
        return PLURAL.contains(key(name)) || name.contains("(s)");
    }

    static boolean isCategory(String name) {
        return isPlainCategory(name) || CATEGORY.contains(key(name));
    }

    static boolean isParent(String name) {
        return PARENT.contains(key(name));
    }

    static boolean isChild(String name) {
        String key = key(name);
        return CHILD.contains(key)
                || (key.startsWith("sub") && (isCategory(key.substring(3)) || isChild(key.substring(3))));
    }

    /** As in {@code Level 1}, {@code Level 2}. */
    static boolean isLevel(String name) {
        return key(name).equals("level") && name.chars().anyMatch(Character::isDigit);
    }

    static boolean isPlainWeight(String name) {
        return PLAIN_WEIGHT.contains(key(name));
    }

    static boolean isWeight(String name) {
        return !isBookkeeping(name)
                && parts(name).stream().anyMatch(part -> PLAIN_WEIGHT.contains(part) || WEIGHT.contains(part));
    }

    static boolean isBookkeeping(String name) {
        return name.equals("#") || parts(name).stream().anyMatch(BOOKKEEPING::contains);
    }

    public static boolean isUsualCategory(String name) {
        return USUAL_CATEGORIES.contains(key(name));
    }

    /** Whether a sheet of this name is about the dictionary, and no part of it. */
    public static boolean isNotes(String name) {
        return key(name)
                .matches("readme|notes?|info|about|documentation|instructions|legend|codebook|sources?|changelog");
    }

    /** Whether a single value under this key may be about the dictionary, and no part of it. */
    public static boolean isMetadata(String name) {
        return isNotes(name)
                || isBookkeeping(name)
                || isLanguageColumn(name)
                || key(name).matches("name|title|version|licen[cs]e|citation|url");
    }

    /** Whether R, pandas, KNIME or a spreadsheet gives this name to a column that has none. */
    static boolean isPlaceholder(String name) {
        return name.matches("x|[VX]1|0|[Cc]olumn ?[01]");
    }

    static boolean isLanguageColumn(String name) {
        return LANGUAGE.contains(key(name));
    }

    static boolean isRole(String name) {
        return entryRank(name) >= 0
                || isCategory(name)
                || isChild(name)
                || isPlainWeight(name)
                || isLanguageColumn(name)
                || isLevel(name)
                || language(name, false).isPresent();
    }

    /** Whether a row is the header of a .dicx file or of the dictionary table. */
    static boolean areFixed(List<String> row) {
        return row.stream().anyMatch(Names::isLiwcEntry)
                || row.containsAll(List.of(DictionaryTable.CATEGORY, DictionaryTable.ENTRY));
    }

    /** Whether a row has no number, and known names for its entries or categories and for half of its columns. */
    public static boolean areRoles(List<String> row) {
        List<String> names =
                row.stream().filter(name -> !name.isEmpty()).limit(LONGEST).toList();
        long known = names.stream().filter(Names::isKnown).count();
        return areFixed(row)
                || (known > 1
                        && 2 * known >= Math.min(names.size(), 8)
                        && names.stream()
                                .anyMatch(name -> isMainRole(name)
                                        || language(name, isCategory(names.get(0)))
                                                .isPresent())
                        && names.stream().noneMatch(Decimals::isNumber));
    }

    static boolean isMainRole(String name) {
        return entryRank(name) >= 0 || isPlainCategory(name);
    }

    static boolean isKnown(String name) {
        return isRole(name)
                || isBookkeeping(name)
                || isWeight(name)
                || isCode(name)
                || isMoreEntries(name)
                || isParent(name)
                || (name.matches("..(?:[-_].+)?") && language(name, true).isPresent());
    }

    /** Whether a cell can be a category's name, which has a letter and is no pattern or list. */
    static boolean canBeCategory(String cell) {
        return cell.codePoints().anyMatch(Character::isLetter)
                && !cell.contains("*")
                && Lists.items(cell).size() < 3;
    }

    /**
     * The language in a name such as {@code Deutsch}, {@code Dutch Word}, {@code Afrikaans-af} or {@code words_en}.
     *
     * @param bareTags whether {@code en} alone will do, as it cannot where {@code we} or {@code sad} may be a category
     */
    public static Optional<Language> language(String name, boolean bareTags) {
        if (name.length() > LONGEST || TAG.matcher(name).matches()) {
            return bareTags ? Language.parse(name) : Optional.empty();
        }
        List<String> all = parts(name);
        List<String> rest = all.stream().filter(part -> !ENTRY.contains(part)).toList();
        if (rest.isEmpty() || rest.size() > 3) {
            return Optional.empty();
        }
        String first = rest.get(0);
        String others = String.join(" ", rest.subList(1, rest.size()));
        if (first.length() <= 3 && rest.size() == all.size()) {
            return Optional.empty();
        }
        return Stream.of(
                        String.join(" ", rest),
                        first + " (" + others + ")",
                        String.join("-", rest),
                        others.length() <= 5 ? first : "")
                .map(Language::parse)
                .flatMap(Optional::stream)
                .findFirst();
    }
}
