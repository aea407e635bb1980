package org.lexitally.engine.dictionary.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter.Target;
import org.lexitally.engine.text.Language;

class FormatPropertiesTest {
    private static final List<String> PATHS = List.of(
            "affect", "affect > joy", "affect > joy > no", "NA", "work, paid", "2020", "=sum", "word", "Deutsch > sad");
    private static final List<String> WORDS = List.of(
            "glad", "happ*", "*ness", "null", "no", "NA", "y", "~", "12", "1,5", "Sorge", "高兴", "👍", ":)", ";(", "=)",
            "#joy", "@*", "-o", "%", "\"", "\"q\"", "it's", "a:", "a_b", "[x]", "|", "\\o/");
    private static final List<String> SAMPLES = List.of(
            "%\n1\taffect\n\t2\tjoy\n%\nglad\t1\t2\nkind\t<of>1/2\n",
            "DicTerm,a,b\nglad,X,\n\"a, b\",0.5,-1\n",
            "A\n\tB\n\t\tGLAD (1)\n\tICE_CREAM (2)\n",
            "<?xml version=\"1.0\"?>\n<dictionary><cnode name=\"a\"><pnode name=\"x&amp;y\"/></cnode></dictionary>",
            "+a\n glad\n+b\n sad\n",
            "a:\n  b: &x [glad, 'happ*']\n  c:\n  - \"s\\u00e4d\"\n  - *x\n",
            "{\"a\": {\"glad\": 1.5, \"b\": {\"sad\": -2}}, \"c\": [{\"word\": \"x\", \"n\": 1}]}",
            "[{\"word\": \"glad\", \"score\": 2}, {\"word\": \"sad\", \"score\": -1}]",
            "Title;;\nCategory;English;Deutsch\nfear;afraid;Sorge*, Angst\n;scared;\n",
            "glad\t1.5\t0.3\t[1, 2]\nsad\t-2\t0.1\t[-2]\n",
            "word,joy,fear\nglad,X,\nsad,0,2009\n",
            "joy,fear\nglad,afraid\nmerry,\n",
            "joy: glad, merry\nfear: afraid\n",
            "# list\n[joy]\nglad 1\nmerry 2\n",
            "Category,Entry,Language,Weight,Match,Condition\na,x,en,2,stem,followed by: of\n");

    @Provide
    Arbitrary<Target> formats() {
        return Arbitraries.of(Target.DIC, Target.DICX, Target.YAML, Target.CSV);
    }

    @Property(seed = "1", tries = 600)
    void whatWasWrittenReadsBackTheSame(@ForAll("formats") Target target, @ForAll Random random) {
        Dictionary dictionary = fitFor(target, random);
        String text = Rows.written(dictionary, target, false, warning -> {});
        Dictionary back = Typed.read("a." + target.name().toLowerCase(Locale.ROOT), text);
        // LIWC's formats repeat an entry in its ancestors.
        boolean liwc = target == Target.DIC || target == Target.DICX;
        assertThat(back.entries())
                .as(text)
                .containsAll(dictionary.entries())
                .allMatch(row -> dictionary.entries().contains(row)
                        || (liwc && dictionary.entries().stream().anyMatch(own -> isBelow(own, row))));
    }

    private static boolean isBelow(Entry own, Entry other) {
        return Objects.equals(own.text(), other.text())
                && own.category().lineage().contains(other.category());
    }

    /** A dictionary with all that the format can hold. */
    private static Dictionary fitFor(Target target, Random random) {
        Map<List<?>, Entry> entries = new LinkedHashMap<>();
        boolean csv = target == Target.CSV;
        Overlap overlap =
                target == Target.YAML || (csv && random.nextBoolean()) ? Overlap.CATEGORY : Overlap.DICTIONARY;
        for (int i = random.nextInt(12); i >= 0; i--) {
            String text = pick(WORDS, random)
                    + (random.nextInt(4) == 0 ? " " + pick(WORDS, random) : "")
                    + ((csv || target == Target.YAML) && random.nextInt(5) == 0 ? (csv ? "x\\*y?" : "x[?]y") : "");
            Category category = Category.parse(pick(PATHS, random));
            Condition condition = (csv || target == Target.DIC) && random.nextInt(4) == 0
                    ? pick(
                            List.of(
                                    Condition.words(Condition.Kind.FOLLOWED_BY, "of"),
                                    Condition.words(Condition.Kind.PRECEDED_BY, "did not"),
                                    Condition.after(List.of(category))),
                            random)
                    : null;
            double weight = csv || target == Target.DICX ? pick(List.of(1.0, 2.0, -0.125, 1e-9, 2009.0), random) : 1;
            entries.put(
                    List.of(category, text),
                    new Entry(
                            category,
                            text,
                            csv ? new Language(pick(List.of("en", "no", "pt-BR"), random)) : null,
                            weight,
                            csv ? pick(List.of("", "one", "x", "2"), random) : "",
                            csv && random.nextBoolean() ? Match.STEM : Match.WORD,
                            overlap,
                            condition));
        }
        return new Dictionary(List.copyOf(entries.values()));
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Property(seed = "2", tries = 6000)
    void aDamagedFileGivesADictionaryOrAClearError(@ForAll Random random) {
        var text = new StringBuilder(pick(SAMPLES, random));
        String damage = "%\t\n\r 019xa()<>[]{}/\\*&!?#=+-.:'\",;|\u00a0\u2028\u001e\u001f\0\ud83d";
        for (int i = random.nextInt(6); i >= 0 && !text.isEmpty(); i--) {
            int at = random.nextInt(text.length());
            String other = random.nextInt(8) == 0
                    ? text.substring(at)
                    : String.valueOf(damage.charAt(random.nextInt(damage.length())));
            text.replace(
                    at,
                    at + (random.nextInt(10) == 0 ? random.nextInt(60) : random.nextInt(3)),
                    random.nextInt(6) == 0 ? "" : other);
        }
        String name = pick(List.of("a.txt", "a.txt", "a.dic", "a.yml", "a.cat", "a.lc3", "a.json"), random);
        try {
            assertThat(Typed.read(name, text.toString()).entries()).anyMatch(entry -> entry.text() != null);
        } catch (InputException e) {
            assertThat(e.getMessage()).as("%s", text).containsAnyOf(name, "The dictionary has a column");
        }
    }
}
