package org.lexitally.benchmarks;

import java.util.Locale;
import java.util.Map;

/** How NTREX-128 names the files of its languages. */
public final class Ntrex {
    /** The others are named by the language's three-letter code. */
    private static final Map<String, String> OWN_NAMES =
            Map.of("en", "src.eng", "pt", "ref.por-BR", "zh", "ref.zho-CN", "ar", "ref.arb");

    private Ntrex() {}

    /** The part of the name after {@code newstest2019-}, for a two-letter code. */
    public static String file(String code) {
        return OWN_NAMES.getOrDefault(code, "ref." + Locale.forLanguageTag(code).getISO3Language());
    }
}
