package org.lexitally.engine.dictionary.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

class PublicLexiconsTest {
    private static Dictionary read(String name, String encoding, String language, Settings options) {
        Path path = PublicData.file("lexicons/" + name);
        return Rows.read(
                new TextFile(name, () -> Files.newInputStream(path), TextFile.encoding(encoding)), language, options);
    }

    private static Dictionary read(String name, String language) {
        return read(name, "UTF-8", language, Settings.DEFAULTS);
    }

    /**
     * The expected rows, categories, sum of weights and sum of the entries' lengths were counted with Python's csv, json, yaml and xml modules, told each file's layout and without the spaces around an entry.
     */
    @ParameterizedTest
    @CsvSource(textBlock = """
            sentiment/afinn/AFINN-111.txt, , 2477, 1, -1460, 19064
            sentiment/afinn/AFINN-96.txt, , 1480, 1, -952, 10849
            sentiment/afinn/AFINN-da-32.txt, , 3552, 1, -2199, 31026
            sentiment/afinn/AFINN-emoticon-8.txt, , 96, 1, 148, 376
            sentiment/afinn/AFINN-en-165.txt, , 3382, 1, -2088, 27116
            sentiment/afinn/AFINN-fr-165.txt, , 2193, 1, -1337, 17580
            sentiment/afinn/AFINN-pl-165.txt, , 4408, 1, -2584, 41348
            sentiment/afinn/AFINN-tr-165.txt, , 3382, 1, -2088, 27586
            sentiment/vader-pt/vader_lexicon_ptbr.txt, , 7458, 1, -1346.20, 66692
            sentiment/vader/vader_lexicon.txt, , 7520, 1, -1345.50, 63303
            multilingual/afinn-translated/AFINN-ar.json, , 2625, 1, -1491, 15510
            multilingual/afinn-translated/AFINN-de.json, , 2804, 1, -1588, 25822
            multilingual/afinn-translated/AFINN-en.json, , 3382, 1, -2088, 27116
            multilingual/afinn-translated/AFINN-fr.json, , 2900, 1, -1651, 25146
            multilingual/afinn-translated/AFINN-nl.json, , 2788, 1, -1627, 25205
            multilingual/afinn-translated/AFINN-pt.json, , 2936, 1, -1738, 25637
            multilingual/afinn-translated/AFINN-ro.json, , 2916, 1, -1675, 25128
            multilingual/afinn-translated/AFINN-ru.json, , 2943, 1, -1625, 28876
            multilingual/afinn-translated/AFINN-zh.json, , 2317, 1, -1208, 6028
            sentiment/vader/emoji_utf8_lexicon.txt, , 3570, 2788, 3570, 9010
            sentiment/vader-pt/negate.txt, , 47, 1, 47, 446
            sentiment/bing/positive-words.txt, , 2006, 1, 2006, 17087
            sentiment/bing/negative-words.txt, ISO-8859-1, 4783, 1, 4783, 39975
            sentiment/bing/sentiments.csv, , 6786, 2, 6786, 57048
            multilingual/cmfd/cmfd_civictech.csv, , 6138, 12, 6138, 16842
            sentiment/labmt/labMT1.txt, , 10222, 1, 54945.70, 64141
            sentiment/labmt/labMT2portuguese.txt, , 10001, 1, 56864.30, 63934
            multilingual/grievance/de_dict.csv, , 4629, 22, 38239.60, 37334
            multilingual/grievance/dictionary_7plus.csv, , 3633, 22, 30150.02, 25765
            multilingual/grievance/nl_dict.csv, , 4326, 22, 35693.90, 35124
            multilingual/hurtlex/hurtlex_EN.tsv, , 8228, 17, 8228, 75131
            multilingual/hurtlex/hurtlex_NL.tsv, , 6194, 17, 6194, 54478
            multilingual/hurtlex/hurtlex_PT.tsv, , 3901, 17, 3901, 34019
            multilingual/hurtlex/hurtlex_RO.tsv, , 4175, 17, 4175, 36024
            multilingual/newsmap/arabic.yml, , 749, 241, 749, 6339
            multilingual/newsmap/chinese_simplified.yml, , 562, 241, 562, 2310
            multilingual/newsmap/english.yml, , 819, 241, 819, 7421
            multilingual/newsmap/french.yml, , 882, 241, 882, 8274
            multilingual/newsmap/german.yml, , 937, 241, 937, 8894
            multilingual/newsmap/portuguese.yml, , 1211, 241, 1211, 11217
            multilingual/newsmap/russian.yml, , 737, 241, 737, 5931
            quanteda-samples/mary.yml, , 5, 2, 5, 21
            category/empath_categories.tsv, , 16195, 194, 16195, 117824
            category/inqtabs.txt.gz, , 40870, 182, 40870, 289082
            liwc-format/stereotype-content-dictionary.dicx, , 48467, 41, 1680701, 418270
            quanteda-samples/actually_ykd.cat, , 5, 2, 5, 21
            quanteda-samples/euc-jp.cat, euc-jp, 6, 2, 6, 6
            quanteda-samples/iso-8859-1.cat, iso-8859-1, 6, 2, 6, 9
            quanteda-samples/iso-8859-14.cat, iso-8859-14, 6, 2, 6, 6
            quanteda-samples/iso-8859-2.cat, iso-8859-2, 6, 2, 6, 6
            quanteda-samples/issue-459.cat, , 20, 5, 20, 172
            quanteda-samples/issue-819.ykd, , 2, 2, 2, 12
            quanteda-samples/laver-garry.cat, , 418, 20, 418, 3286
            quanteda-samples/laver-garry.ykd, , 416, 19, 416, 3269
            quanteda-samples/mary.cat, , 5, 2, 5, 21
            quanteda-samples/mary.lcd, , 5, 2, 5, 21
            quanteda-samples/mary.ykd, , 5, 2, 5, 21
            quanteda-samples/shift-jis.cat, Shift_JIS, 6, 2, 6, 6
            quanteda-samples/windows-1252.cat, windows-1252, 6, 2, 6, 6
            quanteda-samples/yoshi.ykd, , 5, 3, 5, 21
            wordstat/Loughran_and_McDonald_2014.cat, , 4232, 8, 4232, 40326
            quanteda-samples/mary.lc3, , 5, 2, 5, 21
            """)
    void aLexiconLoadsWhole(String name, String encoding, int rows, int categories, double weights, int characters) {
        List<Entry> entries = read(name, Objects.toString(encoding, "UTF-8"), "", Settings.DEFAULTS).entries().stream()
                .filter(entry -> entry.text() != null)
                .toList();
        assertThat(entries).hasSize(rows);
        assertThat(entries.stream().map(Entry::category).distinct()).hasSize(categories);
        assertThat(entries.stream().mapToDouble(Entry::weight).sum()).isCloseTo(weights, within(0.006));
        assertThat(entries.stream()
                        .mapToLong(entry ->
                                entry.text().replace("\\*", "*").codePoints().count())
                        .sum())
                .isEqualTo(characters);
        assertThat(entries).allMatch(entry -> (entry.match() == Match.STEM) == name.contains("grievance"));
    }

    @ParameterizedTest
    @CsvSource({
        "sentiment/bing/negative-words.txt, encoding",
        "sentiment/vader-pt/booster.txt, dictionary-separator",
        "quanteda-samples/shift-jis.cat, encoding",
        "quanteda-samples/mary_missingcat.dic, keep-undeclared"
    })
    void theFewThatNeedASettingNameIt(String name, String key) {
        PublicData.file(name);
        assertThatThrownBy(() -> read(name, ""))
                .isInstanceOfSatisfying(
                        InputException.class,
                        e -> assertThat(e.argument()).map(Argument::key).contains(key));
    }

    /** The rows are counted by eye, with one for each side of a slash. */
    @ParameterizedTest
    @CsvSource({
        "mary_missingcat.dic, 7",
        "mary_zeropadding.dic, 7",
        "liwc_extracodes.dic, 20",
        "liwc_hierarchical.dic, 21"
    })
    void undeclaredIdsCanBeKept(String name, int rows) {
        assertThat(read(
                                "quanteda-samples/" + name,
                                "UTF-8",
                                "",
                                Settings.DEFAULTS.with(ReadingSettings.KEEP_UNDECLARED, true))
                        .entries())
                .filteredOn(entry -> entry.text() != null)
                .hasSize(rows);
    }

    @Test
    void starsAndStemsAreAsTheirAuthorsMeantThem() {
        assertThat(Rows.of(read("sentiment/bing/sentiments.csv", "en"))).contains("en negative: bull\\*\\*\\*\\*");
        assertThat(Rows.of(read("sentiment/vader/vader_lexicon.txt", "en"))).contains("en score: \\*\\0/\\* 2.3");
        assertThat(read("multilingual/grievance/nl_dict.csv", "nl").entries())
                .allMatch(entry -> entry.match() == Match.STEM);
        assertThat(read("multilingual/hurtlex/hurtlex_NL.tsv", "nl").entries())
                .allMatch(entry -> entry.match() == Match.WORD);
    }

    /**
     * The expected counts are those of quanteda 4.4's tokens_lookup(levels = 1) with dictionary(file = ...), on English NTREX split at spaces,
     * after each run of other characters than letters became a comma. quanteda lets one entry win in each category, whatever the format.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            quanteda-samples/laver-garry.cat | 146 667 63 61 526 216 20 10 149
            wordstat/Loughran_and_McDonald_2014.cat | 996 332 263 266 51 0 124 222 0
            multilingual/newsmap/english.yml | 2 196 194 189 4
            liwc-format/moral_foundations_dictionary.dic | 92 171 24 9 146 55 161 27 21 4 73
            liwc-format/mfd2.0.dic | 183 240 49 30 258 4 328 20 77 32
            """)
    void countsAgreeWithQuanteda(String name, String counts) {
        var texts = new MemoryTable(Columns.of(Column.text("text")));
        Path corpus = PublicData.file("corpora/ntrex/newstest2019-src.eng.txt.gz");
        new TextFile(corpus.toString(), () -> Files.newInputStream(corpus), StandardCharsets.UTF_8)
                .start(Integer.MAX_VALUE)
                .lines()
                .forEach(line -> texts.add(line.replaceAll("[^A-Za-z ]+", " , ")));
        // quanteda takes WordStat's underscore for a character, and so never finds CIVIL_WAR.
        List<Entry> entries = read(name, "en").entries().stream()
                .filter(entry ->
                        !name.endsWith(".cat") || !String.valueOf(entry.text()).contains(" "))
                .map(entry -> new Origin("", entry.language()).entry(entry.category(), entry.text(), 1, null))
                .toList();
        List<String> top = entries.stream()
                .map(entry -> entry.category().names().get(0))
                .distinct()
                .toList();
        var scorer = new Scorer(
                texts.columns(),
                new Dictionary(entries),
                new Scorer.Options(
                        new TextInput.Options("text", null, "en", false), Profile.STANDARD, Unit.COUNT, Selection.ALL));
        int[] columns = top.stream()
                .mapToInt(category -> scorer.columns().names().indexOf(category))
                .toArray();
        long[] sums = new long[columns.length];
        scorer.score(
                texts,
                Workers.CALLER_ONLY,
                (row, scores) -> scores.clone(),
                scores -> Arrays.setAll(sums, i -> sums[i] + (long) scores[columns[i]]));
        assertThat(sums)
                .containsExactly(
                        Stream.of(counts.split(" ")).mapToLong(Long::parseLong).toArray());
    }
}
