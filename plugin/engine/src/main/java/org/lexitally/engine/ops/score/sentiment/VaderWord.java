package org.lexitally.engine.ops.score.sentiment;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What VADER knows of a word in lower case: its valence, and its part in the rules. The lists are VADER's published ones:
 * Copyright (c) 2016 C.J. Hutto, under the MIT License, whose notice ships as META-INF/licenses/vader/LICENSE.
 */
final class VaderWord {
    /** What an intensifier adds to the size of a valence, and a downtoner takes from it. */
    static final double BOOST = 0.293;

    /** Phrases whose valence replaces that of a word in them or just after them. */
    static final Map<String, Double> IDIOMS = Map.of(
            "the shit", 3.0,
            "the bomb", 3.0,
            "bad ass", 1.5,
            "bus stop", 0.0,
            "yeah right", -2.0,
            "kiss of death", -1.5,
            "to die for", 3.0,
            "beating heart", 3.1,
            "broken heart", -2.9);

    static final Set<String> DOWNTONING_PAIRS = Set.of("just enough", "kind of", "sort of");

    private static final Set<String> NEGATORS = words("""
                aint arent cannot cant couldnt darent despite didnt doesnt dont hadnt hasnt havent isnt mightnt mustnt
                neednt neither never none nope nor not nothing nowhere oughtnt rarely seldom shant shouldnt uh-uh uhuh wasnt
                werent without wont wouldnt""");
    private static final Set<String> INTENSIFIERS = words("""
                absolutely amazingly awfully completely considerable considerably decidedly deeply effing enormous
                enormously entirely especially exceptional exceptionally extreme extremely fabulously flippin flipping
                frackin fracking frickin fricking friggin frigging fuckin fucking fuggin fugging fully greatly hella highly
                hugely incredible incredibly intensely major majorly more most particularly purely quite really remarkably
                so substantially thoroughly total totally tremendous tremendously uber unbelievably unusually utter utterly
                very""");
    private static final Set<String> DOWNTONERS = words("""
                almost barely hardly kind-of kinda kindof less little marginal marginally occasional occasionally partly
                scarce scarcely slight slightly somewhat sort-of sorta sortof""");
    private static final Set<String> NAMED = words("at but doubt kind least no of or this");

    private static final Set<String> OPENERS =
            phrases().map(phrase -> phrase.substring(0, phrase.indexOf(' '))).collect(Collectors.toSet());

    private static final Set<String> IN_PHRASES =
            phrases().flatMap(phrase -> Stream.of(phrase.split(" "))).collect(Collectors.toSet());

    static final VaderWord UNKNOWN = new VaderWord("");

    /** Any word with {@code n't} in it negates. */
    static final VaderWord CONTRACTION = new VaderWord("n't");

    final String text;
    final boolean negates;
    final double boost;

    /** Whether the word opens an idiom or a pair, so that most places need no string to be joined. */
    final boolean opensPhrase;

    final boolean inPhrase;
    final boolean isBut;

    boolean listed;
    double valence;

    VaderWord(String text) {
        this.text = text;
        negates = NEGATORS.contains(text) || text.contains("n't");
        boost = INTENSIFIERS.contains(text) ? BOOST : DOWNTONERS.contains(text) ? -BOOST : 0;
        opensPhrase = OPENERS.contains(text);
        inPhrase = IN_PHRASES.contains(text);
        isBut = text.equals("but");
    }

    private static Set<String> words(String list) {
        return Set.of(list.split("\\s+"));
    }

    private static Stream<String> phrases() {
        return Stream.concat(IDIOMS.keySet().stream(), DOWNTONING_PAIRS.stream());
    }

    /** Every word that a rule names. */
    static Stream<String> ofRules() {
        return Stream.of(NEGATORS, INTENSIFIERS, DOWNTONERS, NAMED, IN_PHRASES).flatMap(Set::stream);
    }

    boolean is(String word) {
        return text.equals(word);
    }
}
