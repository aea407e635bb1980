package org.lexitally.engine.internal.text;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;
import org.tartarus.snowball.SnowballStemmer;
import org.tartarus.snowball.ext.ArabicStemmer;
import org.tartarus.snowball.ext.ArmenianStemmer;
import org.tartarus.snowball.ext.BasqueStemmer;
import org.tartarus.snowball.ext.CatalanStemmer;
import org.tartarus.snowball.ext.DanishStemmer;
import org.tartarus.snowball.ext.DutchStemmer;
import org.tartarus.snowball.ext.EnglishStemmer;
import org.tartarus.snowball.ext.EstonianStemmer;
import org.tartarus.snowball.ext.FinnishStemmer;
import org.tartarus.snowball.ext.FrenchStemmer;
import org.tartarus.snowball.ext.GermanStemmer;
import org.tartarus.snowball.ext.GreekStemmer;
import org.tartarus.snowball.ext.HindiStemmer;
import org.tartarus.snowball.ext.HungarianStemmer;
import org.tartarus.snowball.ext.IndonesianStemmer;
import org.tartarus.snowball.ext.IrishStemmer;
import org.tartarus.snowball.ext.ItalianStemmer;
import org.tartarus.snowball.ext.LithuanianStemmer;
import org.tartarus.snowball.ext.NepaliStemmer;
import org.tartarus.snowball.ext.NorwegianStemmer;
import org.tartarus.snowball.ext.PortugueseStemmer;
import org.tartarus.snowball.ext.RomanianStemmer;
import org.tartarus.snowball.ext.RussianStemmer;
import org.tartarus.snowball.ext.SerbianStemmer;
import org.tartarus.snowball.ext.SpanishStemmer;
import org.tartarus.snowball.ext.SwedishStemmer;
import org.tartarus.snowball.ext.TamilStemmer;
import org.tartarus.snowball.ext.TurkishStemmer;
import org.tartarus.snowball.ext.YiddishStemmer;

/** Cuts folded words to their stems with Snowball's rules for a language, as Lucene 9.12 has them. For one thread. */
public final class Stemmer {
    /** No language has longer words, and a longer token stays as it is. */
    private static final int LONGEST_WORD = 100;

    private final SnowballStemmer snowball;

    private Stemmer(SnowballStemmer snowball) {
        this.snowball = snowball;
    }

    /** A new stemmer, where the language has one. */
    public static Optional<Stemmer> of(@Nullable Language language) {
        SnowballStemmer snowball =
                switch (language == null ? "" : language.code()) {
                    case "ar" -> new ArabicStemmer();
                    case "ca" -> new CatalanStemmer();
                    case "da" -> new DanishStemmer();
                    case "de" -> new GermanStemmer();
                    case "el" -> new GreekStemmer();
                    case "en" -> new EnglishStemmer();
                    case "es" -> new SpanishStemmer();
                    case "et" -> new EstonianStemmer();
                    case "eu" -> new BasqueStemmer();
                    case "fi" -> new FinnishStemmer();
                    case "fr" -> new FrenchStemmer();
                    case "ga" -> new IrishStemmer();
                    case "hi" -> new HindiStemmer();
                    case "hu" -> new HungarianStemmer();
                    case "hy" -> new ArmenianStemmer();
                    case "id" -> new IndonesianStemmer();
                    case "it" -> new ItalianStemmer();
                    case "lt" -> new LithuanianStemmer();
                    case "ne" -> new NepaliStemmer();
                    case "nl" -> new DutchStemmer();
                    case "nb", "nn", "no" -> new NorwegianStemmer();
                    case "pt" -> new PortugueseStemmer();
                    case "ro" -> new RomanianStemmer();
                    case "ru" -> new RussianStemmer();
                    case "sr" -> new SerbianStemmer();
                    case "sv" -> new SwedishStemmer();
                    case "ta" -> new TamilStemmer();
                    case "tr" -> new TurkishStemmer();
                    case "yi" -> new YiddishStemmer();
                    default -> null;
                };
        return Optional.ofNullable(snowball).map(Stemmer::new);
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
