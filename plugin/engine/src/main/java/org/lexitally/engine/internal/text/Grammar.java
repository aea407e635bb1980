package org.lexitally.engine.internal.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** The few facts about a language that decide where its words and sentences end. The lists are model-written. */
enum Grammar {
    /** No language is given. Rules of single languages still apply where they cannot change a word of another language. */
    UNKNOWN(""),
    OTHER(""),
    EN("rev gen gov sen rep sgt capt lt col mt messrs approx"),
    NL("dhr mevr mw drs ir ing bijv bv nr blz ca resp zgn"),
    PT("sra srs srta dra profa exmo exma av pág eng sto sta"),
    RO("dl dna dra dnul str nr bd ing conf sf jud pag"),
    DE("z d u hr fr nr bzw ca vgl evtl ggf inkl mio mrd sog str"),
    FR("mm mme mmes mlle mgr ste av env"),
    ES("sra srta dra ud uds lic av pág núm"),
    IT("sig dott avv ing pag"),
    CA("sra dra av pàg núm"),
    AR(""),
    RU("г гг ул им тыс млн млрд проф см стр"),
    TR("doç av sn yrd"),
    AZ(""),
    ZH("");

    /** Titles that texts in any language use. */
    private static final String SHARED_ABBREVIATIONS = "mr mrs ms dr prof sr jr st vs cf ";

    private final String abbreviations;

    Grammar(String abbreviations) {
        this.abbreviations = abbreviations;
    }

    static Grammar of(@Nullable Language language) {
        for (Grammar grammar : values()) {
            if (language != null && grammar.name().toLowerCase(Locale.ROOT).equals(language.code())) {
                return grammar;
            }
        }
        return language == null ? UNKNOWN : OTHER;
    }

    /** Whether I is the capital of ı. */
    boolean isTurkic() {
        return this == TR || this == AZ;
    }

    /** Whether a period after a small number makes an ordinal, as in {@code am 3. Oktober}. */
    boolean hasDottedOrdinals() {
        return this == DE || this == TR;
    }

    /** Words whose period ends no sentence. */
    String abbreviations() {
        return SHARED_ABBREVIATIONS + abbreviations;
    }

    /** The sign that joins a proclitic to its host. */
    char procliticSign() {
        return this == RO ? '-' : '\'';
    }

    /** Whether any word may lose its last vowel before another, as in Italian {@code dell'arte} and {@code senz'altro}. */
    boolean elidesFreely() {
        return this == IT;
    }

    /** Words of their own that are joined to the word after them. */
    String proclitics() {
        return switch (this) {
            case FR -> "c ç d j l m n s t qu jusqu lorsqu puisqu quoiqu quelqu";
            case CA -> "d l m n s t";
            case IT -> "d l un all dall dell nell sull";
            case RO -> "s l m n v i c mi ți și ne le te ni vi li se nu de pe ce să că într dintr printr";
            default -> "";
        };
    }

    /** Words of their own that are joined to the word before them. */
    String enclitics() {
        return switch (this) {
            case PT ->
                "me te se lhe lhes nos vos o a os as lo la los las no na nas mo ma mos mas to ta tos tas"
                        + " lho lha lhos lhas";
            case FR ->
                "je tu il elle on nous vous ils elles ce moi toi lui leur le la les y en m'en t'en l'en m'y t'y l'y";
            case CA -> "me te se nos vos us lo la los les li ho hi ne m t s l ls n ns";
            case RO -> "mi ți i și l o mă te se ne vă le ni vi li s n am ai a ați au ar aș un";
            default -> "";
        };
    }

    /** Enclitics that are hardly ever a word's last syllable, so a line-end hyphen before one is part of the spelling. */
    String unmistakableEnclitics() {
        return switch (this) {
            case PT -> "os as lhe lhes";
            case FR -> "je il ils elle elles on nous vous moi toi lui en";
            case CA -> "ho hi us";
            case RO -> "am ai ați au ar aș un";
            default -> "";
        };
    }

    /** Words before which a hyphen stands for a part that is left out, as in "pre- and post-war". */
    String conjunctions() {
        return this == NL ? "en of" : "and but und oder bzw sowie";
    }

    /** What stands before the pronoun in a noun that only looks like a verb with a clitic, as in {@code rendez-vous}. */
    String falseHosts() {
        return this == FR ? "rendez garde-à chez sur" : "";
    }

    /** Verb endings that come after a clitic, as in {@code dar-te-ei}. */
    String endings() {
        return this == PT ? "ei ás á emos eis ão ia ias íamos íeis iam" : "";
    }
}
