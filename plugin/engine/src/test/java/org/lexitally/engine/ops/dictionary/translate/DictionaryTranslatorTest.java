package org.lexitally.engine.ops.dictionary.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator.ENTRIES;
import static org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator.EXACT_FORMS;
import static org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator.FROM;
import static org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator.LEAST_CONFIDENCE;
import static org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator.TEXTS;
import static org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator.TO;
import static org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator.TRANSLATIONS;
import static org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator.UNTRANSLATED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.scoring.CompiledDictionary;

/** The corpora are model-written. Each has 27 sentences, in which each subject, verb and object occurs nine times. */
class DictionaryTranslatorTest {
    private static final String HEADER = "document,language,text";
    private static final List<String> ENGLISH =
            sentences("en", "The %s %s a %s.", "mother father teacher", "sees hears paints", "dog horse tree");
    private static final List<String> DUTCH =
            sentences("nl", "De %s %s een %s.", "moeder vader leraar", "ziet hoort schildert", "hond paard boom");

    private static List<String> sentences(
            String language, String frame, String subjects, String verbs, String objects) {
        List<String> rows = new ArrayList<>();
        for (String subject : subjects.split(" ")) {
            for (String verb : verbs.split(" ")) {
                for (String object : objects.split(" ")) {
                    rows.add("s" + rows.size() + "," + language + "," + frame.formatted(subject, verb, object));
                }
            }
        }
        return rows;
    }

    private static MemoryTable table(String header, List<String> rows) {
        var table = new MemoryTable(
                new Columns(Stream.of(header.split(",")).map(Column::text).toList()));
        rows.forEach(row -> table.add((Object[]) row.split(",", -1)));
        return table;
    }

    private static List<String> both(List<String> one, List<String> other) {
        return Stream.concat(one.stream(), other.stream()).toList();
    }

    private static Run run(List<String> translated, String... entries) {
        return Run.of(DictionaryTranslator.OPERATION)
                .with(TEXTS, table(HEADER, both(ENGLISH, translated)))
                .with(DictionaryTable.INPUT, table("Category,Entry,Language,Weight", List.of(entries)));
    }

    private static List<String> cells(MemoryTable table, String... columns) {
        return table.rows().stream()
                .map(row -> Arrays.stream(columns)
                        .map(column -> row.text(table.columns().find(column).orElseThrow()))
                        .collect(Collectors.joining("|")))
                .toList();
    }

    private static List<String> entries(Run run, String... columns) {
        return cells(run.execute().table(ENTRIES), columns);
    }

    private static CompiledDictionary compiled(Run run) {
        return CompiledDictionary.of(DictionaryTable.read(run.execute().table(ENTRIES), warning -> {}));
    }

    @Test
    void anEntryHasItsSourceConfidenceAndExample() {
        Run.Result result = run(DUTCH, "social > family,moth*,en,1", "social > family,aunt,en,1")
                .execute();
        MemoryTable entries = result.table(ENTRIES);
        Row row = entries.rows().get(0);

        assertThat(cells(
                        entries,
                        "Category",
                        "Entry",
                        "Language",
                        "Match",
                        "Source Entry",
                        "Count",
                        "Catches",
                        "Accept"))
                .containsExactly("social > family|moeder|nl|stem|moth*|9|moeder|null");
        assertThat(row.number(entries.columns().find("Confidence").orElseThrow()))
                .isCloseTo(9.0 / (9 + 1), within(0.01));
        assertThat(cells(entries, "Confidence").get(0)).matches("0\\.\\d{1,4}");
        assertThat(cells(entries, "Example").get(0)).matches("De \\[moeder] \\w+ een \\w+\\.?");
        assertThat(cells(result.table(UNTRANSLATED), "Entry", "Count")).containsExactly("aunt|0");
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void weightsCarryOverToInflectionsThatTheCorpusLacks() {
        Run run = run(DUTCH, "liking,dog,en,2.5", "liking,horse,en,-1");

        assertThat(compiled(run).score("honden en honden paarden", "nl").get("liking"))
                .isEqualTo(100 * (2.5 + 2.5 - 1) / 4);
        assertThat(entries(run.with(EXACT_FORMS, true), "Entry", "Match")).containsExactly("hond|word", "paard|word");
    }

    @Test
    void aFormWithAnotherSenseKeepsTheStemOut() {
        List<String> dutch =
                DUTCH.stream().map(row -> row.replace("boom", "honden")).toList();

        assertThat(entries(run(dutch, "animal,dog,en,1"), "Entry", "Match")).containsExactly("hond|word");
    }

    @Test
    void wholeDocumentsGiveTheSameEntriesAsSentences() {
        List<String> documents = Stream.of(ENGLISH, DUTCH)
                .map(rows -> "all," + rows.get(0).split(",")[1] + ","
                        + rows.stream().map(row -> row.split(",")[2]).collect(Collectors.joining(" ")))
                .toList();
        Run run = run(DUTCH, "family,mother,en,1", "family,father,en,1").with(TEXTS, table(HEADER, documents));

        assertThat(entries(run, "Entry", "Count")).containsExactly("moeder|9", "vader|9");
    }

    @Test
    void aLanguageWithoutAStemmerGetsWildcards() {
        List<String> polish =
                sentences("pl", "%s %s %s.", "matka ojciec nauczyciel", "widzi słyszy maluje", "psa konia drzewo");

        assertThat(entries(run(polish, "work,teacher,en,1", "animal,dog,en,1"), "Entry", "Match"))
                .containsExactly("naucz*|word", "psa|word");
    }

    @Test
    void aLanguageWithoutSpacesGetsItsWords() {
        List<String> chinese = sentences("zh", "%s%s%s。", "母亲 父亲 老师", "看见 听见 喜欢", "动物 汽车 飞机");

        assertThat(entries(run(chinese, "family,mother,en,1", "family,father,en,1"), "Entry"))
                .containsExactly("母亲", "父亲");
    }

    @Test
    void emojiAreCopiedAndOtherLanguagesAreNotRead() {
        Run run = run(DUTCH, "animal,dog,en,1", "animal,🐕,en,3", "animal,boom,nl,1", "animal,🌳,nl,1")
                .with(TO, "Dutch");

        assertThat(entries(run, "Entry", "Language", "Weight")).containsExactly("hond|nl|1.0", "🐕|nl|3.0");
    }

    @Test
    void translationsFillGapsUnlessTheCorpusSpeaksAgainstThem() {
        MemoryTable translations = table(
                "Entry,Translated Text,Translated Into",
                List.of(
                        "mother,moeder,nl",
                        " Aunt,Tante ,nl",
                        "aunt,Tía,es",
                        "kin,boom,nl",
                        "sibl*,sibl*,nl",
                        "twin,NA,nl",
                        "niece,Jonge nicht.,nl"));
        Run.Result result = run(
                        DUTCH,
                        "family,mother,en,1",
                        "family,aunt,en,2",
                        "family,kin,en,1",
                        "family,sibl*,en,1",
                        "family,twin,en,1",
                        "family,niece,en,1")
                .with(TRANSLATIONS, translations)
                .with(EXACT_FORMS, true)
                .execute();

        assertThat(cells(result.table(ENTRIES), "Entry", "Weight", "Count"))
                .containsExactly("moeder|1.0|9", "tante|2.0|0", "jonge nicht|1.0|null");
        assertThat(cells(result.table(ENTRIES), "Confidence")).endsWith("null", "null");
        assertThat(cells(result.table(UNTRANSLATED), "Entry")).containsExactly("kin", "sibl*", "twin");
    }

    @Test
    void whatIsLeftOutOrStaysEmptyIsNamed() {
        assertThat(run(DUTCH.subList(2, 27), "animal,dog,en,1", "food,bread,en,1")
                        .execute()
                        .warnings())
                .containsExactly(
                        "Left out 2 targets without a text with words in both en and nl.",
                        "No word was found for 1 category: \"food\". Give more texts, or translations of the entries.");
    }

    @Test
    void garbledTranslationsGetAWarning() {
        List<String> garbled =
                DUTCH.stream().map(row -> row.replace("een", "Ã©Ã©n")).toList();

        assertThat(run(garbled, "animal,dog,en,1").execute().warnings())
                .singleElement()
                .asString()
                .startsWith("Characters are garbled");
    }

    @Property(tries = 5, seed = "7")
    void theOrderOfRowsAndTheSpellingOfLabelsMakeNoDifference(@ForAll long seed) {
        List<String> messy = new ArrayList<>(ENGLISH);
        DUTCH.forEach(row -> messy.add(
                row.substring(0, 1).toUpperCase(Locale.ROOT) + row.substring(1).replace(",nl,", " , Dutch,")));
        Collections.shuffle(messy, new Random(seed));
        Run clean = run(DUTCH, "family,mother,en,1", "animal,dog,en,1");
        List<String> expected = entries(clean, "Entry", "Count");

        assertThat(entries(clean.with(TEXTS, table(HEADER, messy)), "Entry", "Count"))
                .hasSize(2)
                .isEqualTo(expected);
    }

    @Test
    void whatCannotBeKnownIsAskedFor() {
        List<String> three = both(DUTCH, List.of("s0,de,Die Mutter sieht einen Hund."));

        assertRefused(run(three, "a,dog,en,1"), "to translate the dictionary into");
        assertRefused(run(DUTCH, "a,dog,,1"), "to translate the dictionary from");
        assertThat(entries(run(DUTCH, "a,dog,,1").with(FROM, "en"), "Entry")).containsExactly("hond");
        assertThat(entries(run(DUTCH, "a,dog,,1").with(TO, "nl"), "Entry")).containsExactly("hond");
    }

    @Test
    void mistakesAreRefusedWithTheirCause() {
        assertRefused(run(DUTCH, "a,dog,en,1").with(TO, "fr"), "The corpus has no texts in fr");
        assertRefused(run(DUTCH, "a,dog,en,1").with(TO, "en"), "from en into en");
        assertRefused(run(DUTCH, "a,chien,fr,1"), "The dictionary is in \"fr\"");
        assertRefused(run(DUTCH, "a,dog,en,1").with(FROM, "nl"), "no entries for nl");
        assertRefused(run(DUTCH, "a,dog,en,1").with(LEAST_CONFIDENCE, 30.0), "above 0 and below 1");
        assertRefused(run(List.of("s0,nl,..."), "a,dog,en,1"), "No target has a text with words in both");
        assertRefused(
                run(DUTCH, "a,dog,en,1").with(TRANSLATIONS, table("Entry,Dutch", List.of("dog,hond"))),
                "need the columns Entry and Translated Text");
        assertRefused(
                run(DUTCH, "a,dog,en,1")
                        .with(TRANSLATIONS, table("Entry,Translated Text,Translated Into", List.of("dog,perro,es"))),
                "translated into \"es\"");
    }

    private static void assertRefused(Run run, String cause) {
        assertThatThrownBy(run::execute).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }
}
