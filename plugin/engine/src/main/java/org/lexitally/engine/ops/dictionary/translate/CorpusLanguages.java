package org.lexitally.engine.ops.dictionary.translate;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

/** The two languages of the corpus that a dictionary is translated from and into. */
record CorpusLanguages(Language from, Language to) {

    /** Those that the settings name. One that they leave open is known where only one language can be meant. */
    static CorpusLanguages of(Settings settings, Dictionary dictionary, List<String> labels) {
        List<Language> corpus =
                labels.stream().map(Language::parse).flatMap(Optional::stream).toList();
        if (corpus.size() < 2) {
            throw new InputException(
                    "The language column has " + Suggestion.list(labels)
                            + ", and fewer than two of these are languages."
                            + " Use tags such as pt-BR, or names such as Dutch.",
                    TextSettings.LANGUAGE_COLUMN);
        }
        Optional<Language> to =
                named(settings, DictionaryTranslator.TO).map(one -> find(one, corpus, DictionaryTranslator.TO));
        List<Language> own = Language.among(dictionary.entries(), Entry::language);
        Language from = named(settings, DictionaryTranslator.FROM)
                .map(one -> find(one, corpus, DictionaryTranslator.FROM))
                .orElseGet(() -> source(own, corpus, to.orElse(null)));
        if (to.equals(Optional.of(from))) {
            throw new InputException(
                    "The dictionary would be translated from " + from + " into " + from + ". Choose another language.",
                    DictionaryTranslator.TO);
        }
        List<Language> others = corpus.stream().filter(one -> !one.equals(from)).toList();
        return new CorpusLanguages(from, to.orElseGet(() -> only(others, "into", DictionaryTranslator.TO)));
    }

    /** The language that a setting names, if it does. */
    static Optional<Language> named(Settings settings, Setting<String> setting) {
        return Optional.of(settings.get(setting))
                .filter(name -> !name.isBlank())
                .map(name -> Language.require(name, setting));
    }

    private static Language find(Language wanted, List<Language> corpus, Setting<String> setting) {
        List<Language> fitting = wanted.servedBy(corpus);
        if (fitting.size() != 1) {
            throw new InputException(
                    "The corpus has " + (fitting.isEmpty() ? "no texts in " : "several variants of ") + wanted
                            + ". Its languages are " + Suggestion.list(corpus) + ".",
                    setting);
        }
        return fitting.get(0);
    }

    private static Language source(List<Language> own, List<Language> corpus, @Nullable Language to) {
        List<Language> served = corpus.stream()
                .filter(one -> own.isEmpty() || !one.servedBy(own).isEmpty())
                .toList();
        if (served.isEmpty()) {
            throw new InputException(
                    "The dictionary is in " + Suggestion.list(own) + ", and the corpus in " + Suggestion.list(corpus)
                            + ". Give a corpus that has the dictionary's language.",
                    DictionaryTable.INPUT);
        }
        List<Language> others = served.stream().filter(one -> !one.equals(to)).toList();
        return only(others.isEmpty() ? served : others, "from", DictionaryTranslator.FROM);
    }

    private static Language only(List<Language> possible, String direction, Setting<String> setting) {
        if (possible.size() > 1) {
            throw new InputException(
                    "Say which of " + Suggestion.list(possible) + " to translate the dictionary " + direction + ".",
                    setting);
        }
        return possible.get(0);
    }

    /** The rows that serve the source language. No other row is read. */
    Dictionary sourceRows(Dictionary dictionary) {
        List<Language> own = Language.among(dictionary.entries(), Entry::language);
        List<Language> fitting = from.servedBy(own);
        if (fitting.size() > 1) {
            throw new InputException(
                    "The dictionary has several variants of " + from + ": " + Suggestion.list(fitting) + ". Keep one.",
                    DictionaryTable.INPUT);
        }
        List<Entry> rows = dictionary.entries().stream()
                .filter(entry -> {
                    Language of = entry.language();
                    return of == null || fitting.contains(of) || of.isWiderThan(from);
                })
                .toList();
        if (rows.stream().allMatch(entry -> entry.text() == null)) {
            throw new InputException("The dictionary has no entries for " + from + ".", DictionaryTable.INPUT);
        }
        return new Dictionary(rows);
    }
}
