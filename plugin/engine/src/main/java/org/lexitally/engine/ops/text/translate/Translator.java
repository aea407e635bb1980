package org.lexitally.engine.ops.text.translate;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Translation;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

/**
 * Translates each text into one language. It reads the table twice. The first pass collects the texts that the cache
 * lacks, and these are then sent. The second pass fills each row from the cache.
 */
public final class Translator implements Operation.Job {
    public static final Input TEXTS = TextSettings.TEXTS.as();

    public static final Setting<String> TARGET_LANGUAGE =
            Setting.of("to", "Target language", "en", "The language to translate into.");
    public static final Setting<Service> SERVICE =
            Setting.of("service", "Service", Service.NONE, "Who translates, and so gets the texts. It must be given.");
    public static final Setting<String> SERVER = Setting.of(
            "server",
            "Server address",
            "",
            "The address. Default: the service's own, or localhost:5000 (LibreTranslate) or :2737 (Apertium).");

    /** Gives the service's key, or an empty string for none. It is asked only when something must be sent. */
    public static final Setting<Supplier<String>> KEY = Setting.supplied("key", "Credentials", () -> "");

    public static final Setting<Integer> CHARACTER_CAP = Setting.of(
            "character-cap",
            "Most characters to send",
            500_000,
            "If the new texts have more characters, nothing is sent. With 0, only the cache is used.");
    public static final Setting<String> CACHE = Setting.of(
            "cache", "Cache folder", "", "The folder that keeps all translations. Default: ~/.lexitally/translations.");
    public static final Setting<Integer> REQUESTS_AT_ONCE =
            Setting.of("requests-at-once", "Requests at once", 4, "Lower it if the service often limits the rate.");
    public static final Setting<Integer> TIMEOUT =
            Setting.of("timeout", "Time-out in seconds", 120, "How many seconds to wait for each reply.");

    public static final Output TRANSLATIONS =
            Output.of("translations", Output.Kind.EACH_ROW, "the input, with each text's translation.");

    public static final Operation OPERATION = Operation.of(context -> new Translator(context, Duration.ofSeconds(1)))
            .reads(TEXTS)
            .takes(TextSettings.TEXT_COLUMN, TextSettings.LANGUAGE, TextSettings.LANGUAGE_COLUMN, TARGET_LANGUAGE)
            .takes(SERVICE, SERVER, KEY, CHARACTER_CAP, CACHE, REQUESTS_AT_ONCE, TIMEOUT)
            .writes(TRANSLATIONS);

    private static final String NO_TEXT = "The text is missing.";
    private static final int MOST_AT_ONCE = 16;
    private static final int LONGEST_TIMEOUT = 3_600;
    private static final int MOST_REASONS_LISTED = 3;

    /** A row's translation, or else the reason why it has none. */
    private record Outcome(@Nullable String text, @Nullable String problem) {}

    private final Server server;
    private final TranslationCache cache;
    private final TextInput input;
    private final Language target;
    private final Protocol protocol;
    private final PieceSplitter splitter;
    private final int cap;
    private final Duration firstPause;
    private final String problemColumn;

    private final Map<String, Optional<Language>> languages = new HashMap<>();
    private final Map<Language, LanguagePair> bySource = new HashMap<>();
    private final Map<Protocol.Direction, LanguagePair> pairs = new LinkedHashMap<>();
    private long uncachedCharacters;

    /**
     * Checks the settings. It touches no file and sends nothing.
     *
     * @param firstPause before a failed request is tried again. Each further pause is twice as long.
     */
    Translator(Context context, Duration firstPause) {
        this.firstPause = firstPause;
        server = new Server(context.get(SERVICE), context.get(SERVER));
        cache = new TranslationCache(context.get(CACHE));
        Columns table = context.columns(TEXTS);
        input = new TextInput(table, context.settings());
        if (!input.hasLanguageColumn() && input.fixedLanguage().isEmpty()) {
            throw new InputException("Say which language the texts are in.", TextSettings.LANGUAGE);
        }
        if (context.get(TARGET_LANGUAGE).isBlank()) {
            throw new InputException("Say which language to translate into.", TARGET_LANGUAGE);
        }
        protocol = server.service.protocol();
        Language asked = Language.require(context.get(TARGET_LANGUAGE), TARGET_LANGUAGE);
        target = LanguageCodes.written(asked, protocol.targetVariants);
        cap = Refusals.atLeast(context.settings(), CHARACTER_CAP, 0);
        Refusals.within(context.settings(), TIMEOUT, 1, LONGEST_TIMEOUT);
        Refusals.within(context.settings(), REQUESTS_AT_ONCE, 1, MOST_AT_ONCE);
        splitter = new PieceSplitter(protocol.limits.textLength());
        Columns problem = Columns.of(Column.text("Translation Problem")).distinctFrom(table);
        problemColumn = problem.get(0).name();
        Columns translation =
                Translation.columns(table, table.get(input.textColumn()).name());
        context.plan(TRANSLATIONS, Schema.copyOf(table).plus(translation).plus(problem));
    }

    @Override
    public void run(Context context) {
        try {
            fillCache(context);
            writeRows(context);
        } finally {
            pairs.values().forEach(pair -> pair.cacheFile.close());
        }
    }

    /** Has every text translated that is not in the cache yet, or none if they would pass the cap. */
    private void fillCache(Context context) {
        context.table(TEXTS, 0.05).read(row -> translate(row, this::collect));
        if (uncachedCharacters > cap) {
            throw new InputException(
                    String.format(
                            Locale.ROOT,
                            "Nothing was sent: the texts that are not in the cache have %,d characters, and the cap is"
                                    + " %,d. Raise it, or translate fewer rows.",
                            uncachedCharacters,
                            cap),
                    CHARACTER_CAP);
        }
        List<LanguagePair> pending =
                pairs.values().stream().filter(pair -> !pair.toSend.isEmpty()).toList();
        if (pending.isEmpty()) {
            return;
        }
        String key = server.service.takesKey() ? context.get(KEY).get() : "";
        var client = new ServiceClient(server, key, Duration.ofSeconds(context.get(TIMEOUT)));
        // A cache that cannot be written must fail before anything is paid for.
        pending.forEach(pair -> pair.cacheFile.add(Map.of()));
        new BatchSender(server.service, new RetryingClient(client, firstPause, cap))
                .sendAll(pending, context.get(REQUESTS_AT_ONCE), context.progress(0.9));
        for (LanguagePair pair : pending) {
            pair.toSend.clear();
            pair.cacheFile.index();
        }
    }

    /** Notes the pieces that the cache lacks. Past the cap it only counts them, since the run is going to be refused. */
    private Outcome collect(LanguagePair pair, List<TextPiece> pieces) {
        for (TextPiece piece : pieces) {
            Digest digest = Digest.of(piece.text());
            if (pair.cacheFile.has(digest)) {
                pair.noteTranslated(piece.text());
            } else if (pair.toSend.putIfAbsent(digest, uncachedCharacters <= cap ? piece.text() : "") == null) {
                uncachedCharacters +=
                        piece.text().codePointCount(0, piece.text().length());
            }
        }
        return problem("Not sent yet."); // The first pass writes no rows, so nobody sees this.
    }

    private void writeRows(Context context) {
        var check = new TextCheck(context.columns(TEXTS), input);
        Map<String, Long> problems = new LinkedHashMap<>();
        TableWriter writer = context.open(TRANSLATIONS);
        context.table(TEXTS, 0.05).read(row -> {
            check.see(row, Objects.requireNonNullElse(input.text(row), ""));
            Outcome outcome = translate(row, Translator::fromCache);
            // A text that was missing before needs no attention.
            if (outcome.problem != null && !outcome.problem.equals(NO_TEXT)) {
                problems.merge(outcome.problem, 1L, Long::sum);
            }
            String language = outcome.text == null ? null : target.tag();
            writer.row(row)
                    .text(outcome.text)
                    .text(language)
                    .text(outcome.problem)
                    .add();
        });
        check.reportDecoding(context::warn);
        if (!problems.isEmpty()) {
            context.warn(warning(problems));
        }
    }

    /** Decides the rows that need no service. Any other row's text is split, and goes to {@code lookUp}. */
    private Outcome translate(Row row, BiFunction<LanguagePair, List<TextPiece>, Outcome> lookUp) {
        String text = input.text(row);
        if (text == null) {
            return problem(NO_TEXT);
        }
        String label = input.language(row);
        Language source = languages.computeIfAbsent(label, Language::parse).orElse(null);
        if (source != null && LanguageCodes.areOneLanguage(source, target)) {
            return new Outcome(text, null);
        }
        String clean = PieceSplitter.clean(text);
        if (clean.isEmpty()) {
            return new Outcome(text, null);
        }
        if (source == null) {
            return problem(label.isBlank() ? "The language is missing." : '"' + label + "\" is not a language.");
        }
        return lookUp.apply(bySource.computeIfAbsent(source, this::pair), splitter.split(clean, source));
    }

    /** Languages that the service does not tell apart, such as es and es-MX, share a pair. */
    private LanguagePair pair(Language source) {
        return pairs.computeIfAbsent(protocol.direction(source, target), direction -> {
            var pair = new LanguagePair(source, direction, cache.file(server, direction));
            pair.cacheFile.index();
            return pair;
        });
    }

    /** A translation that lacks one piece would be scored as if it were whole, so it is left missing. */
    private static Outcome fromCache(LanguagePair pair, List<TextPiece> pieces) {
        var whole = new StringBuilder();
        for (TextPiece piece : pieces) {
            Digest digest = Digest.of(piece.text());
            String translation = pair.cacheFile.get(digest);
            if (translation == null) {
                return problem(pair.problems.getOrDefault(
                        digest, Objects.requireNonNullElse(pair.refusal, "The cache was cleared during the run.")));
            }
            whole.append(piece.gap()).append(translation);
        }
        return new Outcome(whole.toString(), null);
    }

    private static Outcome problem(String reason) {
        return new Outcome(null, reason);
    }

    private String warning(Map<String, Long> rowsByProblem) {
        long rows = rowsByProblem.values().stream().mapToLong(Long::longValue).sum();
        String commonest = rowsByProblem.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_REASONS_LISTED)
                .map(reason -> Counted.of(reason.getValue(), "row") + ": " + reason.getKey())
                .collect(Collectors.joining(" "));
        return Counted.of(rows, "row has", "rows have") + " no translation, as the column \"" + problemColumn
                + "\" explains. " + commonest;
    }
}
