package org.lexitally.engine.ops.text.transcript;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The start of a line that has the form of a speaker's label. {@link SpeakerFinder} decides whether it is one.
 *
 * @param marked whether a time stamp after the name, bold type or a tab sets it apart from speech
 * @param rest what follows on the line
 */
record SpeakerLabel(String name, Form form, boolean marked, TimeSpan time, String rest) {
    private static final String NAME = "(?<name>[\\p{L}\\p{N}+][^:：\\t\\[\\]\"“”<>{}?!;]{0,59}?)";
    private static final String BRACKETED_NAME = "\\[" + NAME + "\\]";
    private static final String STAMP = "(?<stamp>" + TimeStamps.ANY + ")";

    /** Markup that was kept, the signs for a change of speaker in subtitles, and a time stamp. */
    private static final Pattern OPENING = Pattern.compile(
            "(?:</?[a-z][^<>]*>){0,3}(?:>>+ ?|[-–—] ?)?(?:" + STAMP + "(?:\\s*[-–—|:]\\s+|\\s+|(?<!\\d)))?");

    private static final Pattern STAMP_AFTER = Pattern.compile("\\s*" + STAMP + "(?:\\s*[-–—:](?:\\s+|$)|\\s*)");

    /** How a label is written, in the order in which the forms are tried. Each may have a time stamp before it. */
    enum Form {
        /** {@code Anna:}, {@code Anna (0:03):} or {@code [Anna]:}, and not {@code at 10:30} or {@code https://}. */
        COLON("\\[?" + NAME + "\\]?(?: ?\\[[^\\]\\d]{1,40}\\])?(?:\\s*(?<!\\d)" + STAMP + ")?\\s*"
                + "(?:：|(?:(?<!\\d):|:(?!\\d))(?![:/\\p{Ll}]))"),
        /** {@code Anna 0:03}, as Teams and Otter write it. Text on the same line needs a wide gap or brackets. */
        TIMED("\\[?" + NAME + "(?<!,)\\]?(?:\\s+[-–—|•·])?(?<gap>\\s+)" + STAMP + "(?=\\s|$)"),
        /** {@code [Anna] Hello}. */
        BRACKETS(BRACKETED_NAME),
        /** {@code Anna<tab>Hello}, as in a table. */
        TAB(NAME + " *[-–—]? *\\t"),
        /** {@code Anna - Hello}. */
        DASH(NAME + " ?[-–—] "),
        /** {@code Q. Hello}, and the slips {@code Anna; Hello} and {@code Anna:hello}. */
        PUNCTUATION(NAME + "(?:; |(?<=^[QA])[.)] |:(?=\\p{Ll}))"),
        /** A bold name and nothing else. The pattern is for the bold part of the line. */
        BOLD(NAME + "\\s*$"),
        /** A name with its line to itself. */
        ALONE(NAME + "(?<![.,…。])$");

        @SuppressWarnings("ImmutableEnumChecker")
        private final Pattern pattern;

        Form(String pattern) {
            this.pattern = Pattern.compile(pattern);
        }

        /** Speech and notes often have the other forms, so those count only in a file that uses them throughout. */
        boolean isDistinctive() {
            return this == COLON || this == TIMED;
        }
    }

    /** The label that the line may open with, or null. */
    static @Nullable SpeakerLabel of(TranscriptLine whole) {
        Matcher opening = OPENING.matcher(whole.text());
        TimeSpan before = opening.lookingAt() ? span(opening.group("stamp")) : TimeSpan.UNKNOWN;
        TranscriptLine line = whole.from(opening.end());
        String text = line.text();
        for (Form form : Form.values()) {
            Matcher label = form.pattern.matcher(text);
            label.region(0, form == Form.BOLD ? Math.min(line.boldLength(), text.length()) : text.length());
            if (label.lookingAt() && fits(form, label, text)) {
                String name = label.group("name").strip();
                String stamp = form.isDistinctive() ? label.group("stamp") : null;
                String rest = text.substring(label.end());
                boolean bold =
                        line.boldLength() >= name.length() && (line.boldLength() < text.length() || rest.isBlank());
                boolean marked = bold
                        || form == Form.TAB
                        || rest.startsWith("\t")
                        || (stamp != null && (isCertain(stamp) || (form == Form.TIMED && hasWideGap(label))));
                return new SpeakerLabel(name, form, marked, stamp == null ? before : span(stamp), rest.strip())
                        .withStampFromRest();
            }
        }
        return null;
    }

    private static boolean fits(Form form, Matcher label, String text) {
        boolean alone = label.end() == text.length();
        return switch (form) {
            case TIMED -> alone || hasWideGap(label) || isCertain(label.group("stamp"));
            case BOLD ->
                alone
                        || Character.isWhitespace(text.charAt(label.end() - 1))
                        || Character.isWhitespace(text.charAt(label.end()));
            default -> true;
        };
    }

    private static boolean hasWideGap(Matcher label) {
        return !label.group("gap").equals(" ");
    }

    private static boolean isCertain(String stamp) {
        return TimeStamps.CERTAIN.matcher(stamp).matches();
    }

    private static TimeSpan span(@Nullable String stamp) {
        return stamp == null ? TimeSpan.UNKNOWN : TimeStamps.span(stamp);
    }

    /** {@code Anna: [0:03] Hello} has a time stamp, and {@code Anna: 10:30 suits me} has none. */
    private SpeakerLabel withStampFromRest() {
        Matcher after = STAMP_AFTER.matcher(rest);
        return !time.isKnown()
                        && after.lookingAt()
                        && (isCertain(after.group("stamp")) || after.group().contains("\t"))
                ? new SpeakerLabel(name, form, marked, span(after.group("stamp")), rest.substring(after.end()))
                : this;
    }

    SpeakerLabel named(String other) {
        return new SpeakerLabel(other, form, marked, time, rest);
    }
}
