package org.lexitally.engine.text;

import com.ibm.icu.text.Normalizer2;

/** Makes spellings of one word equal. */
public final class Folding {
    private Folding() {}

    /** A name, such as a category's, in a form that is the same whatever its case and Unicode composition. */
    public static String caseless(String name) {
        return Normalizer2.getNFKCCasefoldInstance().normalize(name);
    }

    static String withoutAccents(String text) {
        return Normalizer2.getNFDInstance().normalize(text).replaceAll("[\\u0300-\\u036f]", "");
    }
}
