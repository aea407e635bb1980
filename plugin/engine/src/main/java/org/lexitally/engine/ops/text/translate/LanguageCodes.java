package org.lexitally.engine.ops.text.translate;

import com.ibm.icu.util.ULocale;
import java.util.List;
import org.lexitally.engine.text.Language;

/** The parts of a language's tag that make a difference to translation services. */
final class LanguageCodes {
    private LanguageCodes() {}

    /** The language without its region. Plain Norwegian counts as Bokmål. */
    static String base(Language language) {
        return language.code().equals("no") ? "nb" : language.code();
    }

    static String region(Language language) {
        return ULocale.forLanguageTag(language.tag()).getCountry();
    }

    /** What a service with these variants writes when asked for the target: the variant, or the plain language. */
    static Language written(Language target, List<String> variants) {
        String regional = target.code() + "-" + region(target);
        return target.code().equals("zh")
                ? target
                : new Language(variants.contains(regional) ? regional : target.code());
    }

    /** Regions make no difference, but the two scripts of Chinese do. */
    static boolean areOneLanguage(Language one, Language other) {
        return base(one).equals(base(other)) && one.isTraditionalChinese() == other.isTraditionalChinese();
    }
}
