package org.lexitally.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A command's arguments, and the name of its input among the {@link Corpora}. */
record CommandCase(String input, List<Object> arguments) {
    private static final String BUILTIN = " --dictionary builtin:lexitally --language en";
    private static final String RATED = " --target target --rater rater";

    /** The files come last, and may have spaces in their names. */
    private static CommandCase of(String input, String words, Object... files) {
        return new CommandCase(
                input,
                Stream.concat(Stream.of(words.split(" ")), Stream.of(files)).toList());
    }

    static List<CommandCase> all(Corpora corpora) throws IOException {
        Path entries = corpora.entries();
        Path turns = corpora.turns();
        Path stories = corpora.stories();
        Path ratings = corpora.ratings();
        Path translations = corpora.translations();
        Path dictionary = corpora.work().dictionaryFile(6500);
        return List.of(
                of("entries", "dictionary", entries),
                of("entries, texts", "check --dictionary", entries, turns),
                of("entries", "match-categories --table names --dictionary", entries),
                of("texts", "score --dictionary", dictionary, turns),
                of("texts, by speaker", "score --by conversation,speaker --dictionary", dictionary, turns),
                of("texts, language auto", "score --language auto --dictionary builtin:lexitally", turns),
                of(
                        "texts",
                        "sentiment --language en --dictionary",
                        corpora.work().sentimentLexicon(),
                        turns),
                of("texts", "matches" + BUILTIN, turns),
                of("texts", "style --speaker speaker --group conversation" + BUILTIN, turns),
                of("stories", "arc" + BUILTIN, stories),
                of("texts", "words --language en --group speaker", turns),
                of("stories", "themes --themes 5 --language en", stories),
                of("transcript", "transcript", corpora.transcript()),
                of("texts", "detect", turns),
                of("stories", "segment --into parts --parts 5", stories),
                of("texts", "tokenize --language en", turns),
                of("pairs", "align --reference human" + RATED, corpora.pairs()),
                of("texts", "expand --dictionary builtin:emotions --language en", turns),
                of("stories", "reliability" + BUILTIN, stories),
                of(
                        "translations",
                        "explain --dictionary en,nl=builtin:lexitally --language-column rater --target target",
                        translations),
                of(
                        "translations",
                        "translate-dictionary --dictionary en=builtin:emotions --to nl --target target --language-column rater",
                        translations),
                of("ratings", "standardize --group rater", ratings),
                of("ratings", "agreement" + RATED, ratings),
                of("ratings", "differences --reference en" + RATED, ratings),
                of("ratings", "equivalence" + RATED, ratings),
                of("ratings", "compare --group rater", ratings),
                of("ratings", "sample --size 50 --by-score v1 --text-column target", ratings),
                of("predictions", "separability --language-column language", corpora.predictions()),
                of("rated scores", "calibrate --score score --rating rating --group group", corpora.ratedScores()),
                of(
                        "posts",
                        "matching-law --subject subject --order order --behavior behavior --reinforcer likes",
                        corpora.posts()));
    }
}
