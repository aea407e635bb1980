package org.lexitally.engine.ops.text.transcript;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Takes a transcriber's notes out of a turn. Other words in parentheses are speech. */
final class NoteRemover {
    private static final Pattern ENCLOSED = Pattern.compile(
            "(?=[ (\\[{<*（【]) ?(?:\\(\\([^()]{0,500}\\)\\)|\\[[^\\[\\]]{0,500}\\]"
                    + "|\\([^()\\[]{0,500}\\)|\\{[^{}\\[(]{1,80}\\}|<[^<>\\[(]{1,80}>|\\*[^*\\[(]{1,80}\\*|（[^（）]{1,200}）|【[^【】]{1,200}】)");

    private static final String EVENT = "laugh(s|ing|ter|ed)?|chuckl(es?|ing)|giggl(es?|ing)|sigh(s|ing)?|cough(s|ing)?"
            + "|cr(ies|ying)|sob(s|bing)|sniff(s|ing|les)|gasps?|groans?|yawns?|sneezes|scoffs|whisper(s|ing)"
            + "|mumbl(es|ing)|smil(es|ing)|nod(s|ding)|shrugs|shakes head|(clears|clearing) throat|(in|ex)hales"
            + "|paus(es?|a)|silence|cross[ -]?talk|overlap(ping)?|interrupt(s|ion|ing)|interposing|inaudible"
            + "|unintelligible|indistinct|indiscernible|unclear|applause|cheers|cheering|music|noise|phone rings"
            + "|phonetic|ph|sic|sp|affirmative|off[ -]mic|via (translator|interpreter)"
            + "|lacht|lachen|lachend|gelach|gelächter|zucht|seufzt|hustet|hoest|pauze|stilte|onverstaanbaar"
            + "|unverständlich|unv|rires?|soupire?|risas?|ríe|risos?|suspira|silencio|silêncio|inaudível"
            + "|ininteligible|risate|râde|смеётся|смеется|смех|пауза|неразборчиво|笑|笑声";
    private static final String DEGREE = "long|short|brief|loud|loudly|soft|softly|quietly|nervous|nervously|both|all"
            + "|everyone|audience|group|background|and|speech|voices|lange|kurze|korte|s|secs?|seconds?|[\\d:.]+s?";

    /** One or more events, with words such as "long" and with times. A pause may be only dots, or a length. */
    private static final Pattern KNOWN = Pattern.compile("((" + DEGREE + ")[ ,;]+){0,3}(" + EVENT + ")([ ,;./-]+("
            + EVENT + "|" + DEGREE + ")){0,5}[ .?!]*|[.…?\\s]+|\\d+\\.\\d|\\d+ ?(s|secs?|seconds)");

    private static final Pattern WHOLE_LINE = Pattern.compile("\\[[^\\]]*\\]|\\(.*\\)|" + TimeStamps.ANY);
    private static final Pattern TIME = Pattern.compile("\\s*\\d+:[\\d:.]+");

    private final Notes notes;
    private final Set<String> ownNotes;
    private final Report report;

    /** The user's own notes count as known. */
    NoteRemover(Notes notes, List<String> ownNotes, Report report) {
        this.notes = notes;
        this.ownNotes = ownNotes.stream().map(NoteRemover::content).collect(Collectors.toSet());
        this.report = report;
    }

    static boolean isKnown(String words) {
        return KNOWN.matcher(words.toLowerCase(Locale.ROOT)).matches();
    }

    /** Whether the line is nothing but a note or a time stamp. */
    static boolean isWholeLine(String line) {
        return WHOLE_LINE.matcher(line).matches();
    }

    String remove(String text) {
        if (notes == Notes.NONE || !StringUtils.containsAny(text, "[({<*（【")) {
            return text;
        }
        return ENCLOSED.matcher(text).replaceAll(found -> {
            boolean beforeWord =
                    found.end() < text.length() && Character.isLetterOrDigit(text.codePointAt(found.end()));
            return !isNote(found.group().strip()) ? "$0" : beforeWord ? " " : "";
        });
    }

    /** It also reports what it finds. */
    private boolean isNote(String enclosed) {
        if (TimeStamps.ALONE.matcher(enclosed).matches()) {
            return false;
        }
        String item = TIME.matcher(enclosed).replaceAll("").toLowerCase(Locale.ROOT);
        if (isKnown(content(enclosed)) || ownNotes.contains(content(item))) {
            report.add(Report.Kind.NOTE, item);
            return true;
        }
        boolean square = enclosed.startsWith("[") || enclosed.startsWith("((") || enclosed.startsWith("【");
        if (notes == Notes.ALL ? !enclosed.startsWith("*") : notes == Notes.BRACKETS && square) {
            report.add(Report.Kind.OTHER_NOTE, item);
            return true;
        }
        report.add(Report.Kind.BRACKETS_KEPT, item);
        return false;
    }

    private static String content(String note) {
        return note.replaceAll("^[\\s(\\[{<*（【]+|[\\s)\\]}>*）】]+$", "").toLowerCase(Locale.ROOT);
    }
}
