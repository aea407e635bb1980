package org.lexitally.engine.ops.text.translate;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Translation;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

/**
 * The Text Translator node's operation, for one run. {@link #fetch} reads the table and has what the cache lacks
 * translated. {@link #translate} then gives each row its result from the cache.
 */
public final class Translator implements AutoCloseable {

    private static final String NO_TEXT = "The text is missing.";
    private static final int MOST_AT_ONCE = 16;
    private static final Duration LONGEST_TIMEOUT = Duration.ofHours(1);
    private static final int MOST_REASONS_LISTED = 3;

    /**
     * How hard to press the service.
     *
     * @param firstPause before a request is tried again. Each further pause is twice as long.
     */
    public record Pace(int requestsAtOnce, Duration timeout, Duration firstPause) {
        public Pace(int requestsAtOnce, int timeoutSeconds) {
            this(requestsAtOnce, Duration.ofSeconds(timeoutSeconds), Duration.ofSeconds(1));
        }
    }

    /**
     * The settings, apart from the key.
     *
     * @param cap the most characters that one run may send, in all its attempts
     */
    public record Options(
            TextInput.Options texts, String target, Server server, long cap, TranslationCache cache, Pace pace) {}

    /** A row's values in the new columns: a translation and its language, or else a problem. */
    public record Result(
            @Nullable String text,
            @Nullable String language,
            @Nullable String problem) {}

    private final Options options;
    private final TextInput input;
    private final Language target;
    private final Protocol protocol;
    private final Pieces pieces;
    private final Columns columns;
    private final TextCheck check;
    private final Map<String, Optional<Language>> languages = new HashMap<>();
    private final Map<Language, LanguagePair> bySource = new HashMap<>();
    private final Map<Protocol.Direction, LanguagePair> routes = new LinkedHashMap<>();
    private final Map<String, Long> problems = new LinkedHashMap<>();
    private long characters;

    /** Checks the settings. It reads no file and sends nothing. */
    public Translator(Columns table, Options options) {
        this.options = options;
        input = new TextInput(table, options.texts());
        if (!input.hasLanguageColumn() && input.fixedLanguage().isEmpty()) {
            throw new InputException("Say which language the texts are in.", TextSettings.LANGUAGE);
        }
        if (options.target().isBlank()) {
            throw new InputException("Say which language to translate into.", Option.TARGET_LANGUAGE);
        }
        protocol = options.server().service().protocol();
        target = Codes.written(Language.require(options.target(), Option.TARGET_LANGUAGE), protocol.targetVariants());
        if (options.cap() < 0) {
            throw new InputException(
                    "The cap cannot be negative. With 0, only the cache is used.", Option.CHARACTER_CAP);
        }
        Pace pace = options.pace();
        if (pace.timeout().toMillis() < 1 || pace.timeout().compareTo(LONGEST_TIMEOUT) > 0) {
            throw new InputException("The time-out must be from 1 to 3,600 seconds.", Option.TIMEOUT);
        }
        if (pace.requestsAtOnce() < 1 || pace.requestsAtOnce() > MOST_AT_ONCE) {
            throw new InputException("The number of requests at once must be from 1 to " + MOST_AT_ONCE + ".");
        }
        pieces = new Pieces(protocol.limits().textLength());
        columns = Translation.columns(table, table.get(input.textColumn()).name())
                .plus(Columns.of(Column.text("Translation Problem")).distinctFrom(table));
        check = new TextCheck(table, input);
    }

    /** The new columns, which go after the input's. */
    public Columns columns() {
        return columns;
    }

    /**
     * Has every text translated that is not in the cache yet, or none if they would pass the cap.
     *
     * @param key is asked only if there is something to send, and gives an empty string for none
     * @param progress is told the share that has been sent
     */
    public void fetch(Table table, Supplier<String> key, DoubleConsumer progress) {
        Map<LanguagePair, Set<Digest>> pastTheCap = new HashMap<>();
        table.read(row -> settle(row, (route, text) -> want(route, text, pastTheCap)));
        if (characters > options.cap()) {
            throw new InputException(
                    String.format(
                            Locale.ROOT,
                            "Nothing was sent: the texts that are not in the cache have %,d characters, and the cap is"
                                    + " %,d. Raise it, or translate fewer rows.",
                            characters,
                            options.cap()),
                    Option.CHARACTER_CAP);
        }
        List<LanguagePair> open = routes.values().stream()
                .filter(route -> !route.wanted.isEmpty())
                .toList();
        if (open.isEmpty()) {
            return;
        }
        var client = new Client(options.server(), key.get(), options.pace().timeout());
        open.forEach(route -> route.cacheFile.add(Map.of()));
        new BatchSender(client, options.pace(), options.cap()).deliver(open, progress);
        for (LanguagePair route : open) {
            route.wanted.clear();
            route.cacheFile.index();
        }
    }

    /** Past the cap texts are only counted, so that a table which is refused is not held. */
    private void want(LanguagePair route, List<Pieces.Piece> text, Map<LanguagePair, Set<Digest>> pastTheCap) {
        for (Pieces.Piece piece : text) {
            Digest digest = Digest.of(piece.text());
            if (route.cacheFile.has(digest)) {
                route.noteTranslated(piece.text());
                continue;
            }
            if (route.wanted.containsKey(digest)) {
                continue;
            }
            if (characters <= options.cap()) {
                route.wanted.put(digest, piece.text());
            } else if (!pastTheCap
                    .computeIfAbsent(route, any -> new HashSet<>())
                    .add(digest)) {
                continue;
            }
            characters += piece.text().codePointCount(0, piece.text().length());
        }
    }

    /** A row of the table that was fetched. */
    public Result translate(Row row) {
        check.see(row, Objects.requireNonNullElse(input.text(row), ""));
        Result[] fromCache = new Result[1];
        Result settled = settle(row, (route, text) -> fromCache[0] = assemble(route, text));
        Result result = settled == null ? fromCache[0] : settled;
        // A text that was missing before needs no attention.
        if (result.problem() != null && !result.problem().equals(NO_TEXT)) {
            problems.merge(result.problem(), 1L, Long::sum);
        }
        return result;
    }

    /** The result of a row that needs no service. Any other row's pieces go to {@code otherwise}. */
    private @Nullable Result settle(Row row, BiConsumer<LanguagePair, List<Pieces.Piece>> otherwise) {
        String text = input.text(row);
        if (text == null) {
            return problem(NO_TEXT);
        }
        String label = input.language(row);
        Language source = languages.computeIfAbsent(label, Language::parse).orElse(null);
        if (source != null && Codes.areOneLanguage(source, target)) {
            return new Result(text, target.tag(), null);
        }
        String clean = Pieces.clean(text);
        if (clean.isEmpty()) {
            return new Result(text, target.tag(), null);
        }
        if (source == null) {
            return problem(label.isBlank() ? "The language is missing." : '"' + label + "\" is not a language.");
        }
        otherwise.accept(bySource.computeIfAbsent(source, this::route), pieces.split(clean, source));
        return null;
    }

    private LanguagePair route(Language source) {
        return routes.computeIfAbsent(protocol.direction(source, target), direction -> {
            var route = new LanguagePair(source, direction, options.cache().file(options.server(), direction));
            route.cacheFile.index();
            return route;
        });
    }

    /** A text that lacks one piece would be scored as if it were whole, so it is missing. */
    private Result assemble(LanguagePair route, List<Pieces.Piece> text) {
        var whole = new StringBuilder();
        for (Pieces.Piece piece : text) {
            Digest digest = Digest.of(piece.text());
            String translation = route.cacheFile.get(digest);
            if (translation == null) {
                return problem(route.problems.getOrDefault(
                        digest, Objects.requireNonNullElse(route.closed, "The cache was cleared during the run.")));
            }
            whole.append(piece.gap()).append(translation);
        }
        return new Result(whole.toString(), target.tag(), null);
    }

    private static Result problem(String reason) {
        return new Result(null, null, reason);
    }

    public void report(Consumer<String> warnings) {
        check.reportDecoding(warnings);
        if (problems.isEmpty()) {
            return;
        }
        long rows = problems.values().stream().mapToLong(Long::longValue).sum();
        String commonest = problems.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_REASONS_LISTED)
                .map(reason -> Counted.of(reason.getValue(), "row") + ": " + reason.getKey())
                .collect(Collectors.joining(" "));
        warnings.accept(Counted.of(rows, "row has", "rows have") + " no translation, as the column \""
                + columns.get(2).name() + "\" explains. " + commonest);
    }

    @Override
    public void close() {
        routes.values().forEach(route -> route.cacheFile.close());
    }
}
