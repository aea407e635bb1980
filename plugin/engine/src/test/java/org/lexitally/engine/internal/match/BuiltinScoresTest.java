package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary.Group;
import org.lexitally.engine.scoring.Unit;

/** Edition 2 of the built-in dictionary, on sentences that can be counted by eye. */
class BuiltinScoresTest {
    private static final Map<String, Dictionary> LOADED = new HashMap<>();

    private static Dictionary dictionary(String language) {
        return LOADED.computeIfAbsent(language, tag -> BuiltinDictionary.load(2, List.of(tag)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en | I'm worried about my mum's health        | i=2 auxiliary=1 anxiety=1 negative=1 family=1 female=1 health=1
            en | the US met us in May                     | we=1 auxiliary=0 tentative=0 time=1
            en | I like it, it looks like rain            | positive=1 preposition=1
            en | 😂😂😂 fun :) :)                          | positive=3
            nl | Ze is met zijn zus, ze zijn blij         | shehe=2 they=1 auxiliary=2 family=1 positive=1
            nl | Het is het ziekenhuis aan de kust        | impersonal=1 article=2 health=1 positive=0
            pt | A casa e o carro se foram                | shehe=0 article=2 home=1
            pt | Estou triste, eu estou só, eu não estou  | i=3 auxiliary=3 negation=1 sadness=1
            pt | a gente ama a irma, nos dias de ferias   | we=1 positive=1 family=1 leisure=1
            ro | Am plâns, m-am temut, eu nu am bani      | i=3 auxiliary=3 sadness=1 anxiety=1 money=1
            ro | Mananc paine peste tot, e traditie       | food=2 negative=0
            de | Die Frau, die sein Kind liebt, will sein | article=1 impersonal=1 shehe=1 auxiliary=2 family=1
            de | Sie hat Angst, sie haben ein Beispiel    | shehe=1 they=1 female=1 anxiety=1 leisure=0
            fr | Je ne l'aime pas, je ne dors plus        | i=2 negation=2 article=0 positive=1
            fr | Il y a M. Roux, il m'a aidé l'été        | shehe=1 male=1 i=1 auxiliary=2 time=1
            """)
    void readsInflectionsAndHomographs(String language, String text, String counts) {
        Scored scored = Scored.of(dictionary(language), Unit.COUNT, language, text);
        assertThat(Stream.of(counts.split(" "))
                        .map(pair -> pair.substring(0, pair.indexOf('=')))
                        .map(name -> name + "=" + Math.round(scored.get(name)[0]))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(counts);
        assertThat(scored.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "nl", "pt", "ro", "de", "fr"})
    void aCategoryScoresTheSameInEachGroupThatHoldsIt(String language) {
        List<Entry> entries = dictionary(language).entries();
        var random = new Random(1);
        String[] texts = Stream.generate(() -> random.ints(40, 0, entries.size())
                        .mapToObj(entries::get)
                        .map(entry -> (entry.condition() == null
                                        ? ""
                                        : entry.condition().words() + " ")
                                .concat(entry.text())
                                .replace("*", ""))
                        .collect(Collectors.joining(" ")))
                .limit(200)
                .toArray(String[]::new);
        Scored all = Scored.of(dictionary(language), Unit.COUNT, language, texts);
        int columns = 0;
        for (Group group : List.of(Group.CONTENT, Group.FUNCTION)) {
            Scored part = Scored.of(BuiltinDictionary.load(2, List.of(language), group), Unit.COUNT, language, texts);
            assertThat(part.warnings()).isEmpty();
            for (String name : part.categories()) {
                assertThat(part.column(name)).as(name).isEqualTo(all.column(name));
                columns++;
            }
        }
        assertThat(columns).isEqualTo(all.categories().size());
    }
}
