package org.lexitally.engine.internal.text;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;
import org.tartarus.snowball.SnowballStemmer;
import org.tartarus.snowball.ext.RomanianStemmer;

/** Cuts folded words to their stems with Snowball's rules for a language, as Lucene 9.12 has them. For one thread. */
public final class Stemmer {
    /** Snowball's names for its languages, by their codes. */
    static final Map<String, String> NAMES = Stream.of("""
            ar=Arabic ca=Catalan da=Danish de=German el=Greek en=English es=Spanish et=Estonian
            eu=Basque fi=Finnish fr=French ga=Irish hi=Hindi hu=Hungarian hy=Armenian id=Indonesian
            it=Italian lt=Lithuanian nb=Norwegian ne=Nepali nl=Dutch nn=Norwegian no=Norwegian
            pt=Portuguese ro=Romanian ru=Russian sr=Serbian sv=Swedish ta=Tamil tr=Turkish yi=Yiddish""".split("\\s"))
            .collect(Collectors.toMap(pair -> pair.substring(0, 2), pair -> pair.substring(3)));

    /** No language has longer words, and a longer token stays as it is. */
    private static final int LONGEST_WORD = 100;

    private final SnowballStemmer snowball;

    /** Snowball's classes are found by name, as Lucene's SnowballFilter finds them. The bundle relocates their package. */
    private Stemmer(String name) {
        try {
            Class<?> rules = Class.forName(RomanianStemmer.class.getPackageName() + "." + name + "Stemmer");
            snowball = rules.asSubclass(SnowballStemmer.class).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A new stemmer, where the language has one. */
    public static Optional<Stemmer> of(@Nullable Language language) {
        return Optional.ofNullable(language)
                .map(known -> NAMES.get(known.code()))
                .map(Stemmer::new);
    }

    public String stem(String folded) {
        if (folded.length() > LONGEST_WORD) {
            return folded;
        }
        // The Romanian rules are written with cedillas, which folding has turned into commas.
        boolean romanian = snowball instanceof RomanianStemmer;
        snowball.setCurrent(romanian ? folded.replace('ș', 'ş').replace('ț', 'ţ') : folded);
        snowball.stem();
        String stem = snowball.getCurrent();
        return romanian ? stem.replace('ş', 'ș').replace('ţ', 'ț') : stem;
    }
}
