package org.lexitally.engine.ops.text.transcript;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the fields above a typed transcript, such as {@code Date: 3 May}, which have the form of turns. */
final class TranscriptHeader {
    /** In a title, or in the value of a field whose name is not known. */
    private static final int MOST_WORDS = 6;

    private static final Pattern FIELD = Pattern.compile(
            "(?iu)((interview|audio|recording|meeting|session|file|start|end|total|participant|project|study) )?"
                    + "(date|time|timestamp|location|place|venue|setting|title|subject|topic|theme|duration|length"
                    + "|file|filename|name|id|code|number|no\\.?|pseudonym|age|gender|sex|language|project|study"
                    + "|interview|transcript|transcription|recording|recorded|session|meeting|source|notes?|comments?"
                    + "|key|keywords|summary|transcriber|\\p{L}+ed (by|on)|participants|(persons|people) present|attendees|present|speakers"
                    + "|section|part|datum|ort|dauer|zeit|titel|locatie|plaats|duur|tijd|fecha|lugar|duración|data"
                    + "|local|duração|lieu|durée)( (of|and|&|with) .*| completed|/.*| #?\\d+)?");

    private static final Pattern SENTENCE_END = Pattern.compile("[.?!…。？！]\\p{Punct}*[”’»]?$");

    private static final Pattern TITLE = Pattern.compile("\\b(Dr|Prof|Mrs?|Ms|\\p{Lu})\\. ?");

    private TranscriptHeader() {}

    /** Whether the label is usual for a field or a heading. */
    static boolean isField(String name) {
        return FIELD.matcher(name).matches();
    }

    static boolean endsSentence(String text) {
        return SENTENCE_END
                .matcher(text)
                .region(Math.max(0, text.length() - 6), text.length())
                .find();
    }

    /** Whether the label could open a field whose name is not known. */
    static boolean mayBeField(SpeakerLabel label) {
        return !label.time().isKnown() && !label.rest().isEmpty() && mayBeTitle(label.rest());
    }

    /** Whether the text is a few words, and no sentence. */
    static boolean mayBeTitle(String text) {
        return text.split("\\s+", MOST_WORDS + 1).length <= MOST_WORDS && !endsSentence(text);
    }

    /**
     * The number of lines up to the last field before the first sentence under another label.
     *
     * @param labels for each line its label, or null
     * @param speakers the keys of the names that the user gave as speakers
     */
    static int length(List<TranscriptLine> lines, List<@Nullable SpeakerLabel> labels, Set<String> speakers) {
        int length = 0;
        boolean certain = false;
        Set<String> named = new HashSet<>();
        Map<String, Long> uses =
                labels.stream().filter(Objects::nonNull).collect(groupingBy(SpeakerLabel::name, counting()));
        for (int i = 0; i < lines.size(); i++) {
            SpeakerLabel label = labels.get(i);
            if (label == null) {
                continue;
            }
            String key = SpeakerNames.key(label.name());
            boolean speaks = uses.getOrDefault(label.name(), 0L) > 1 || speakers.contains(key);
            boolean goesOn = i + 1 < lines.size()
                    && labels.get(i + 1) == null
                    && !lines.get(i + 1).opensBlock();
            boolean followsField = length == i && i > 0 && !lines.get(i).opensBlock();
            if (!speaks && (isField(key) || (key.equals("speaker") && mayBeField(label)))) {
                certain = true;
                length = i + 1;
            } else if (namesPerson(label, followsField) && !goesOn && named.add(key)) {
                length = i + 1;
            } else if (speaks || !mayBeField(label)) {
                break;
            }
        }
        // Lines that only name people may be greetings, unless a blank line sets them apart.
        return certain || (length < lines.size() && lines.get(length).opensBlock()) ? length : 0;
    }

    /** As in {@code Interviewer: Anna de Wit} and {@code Participant: P07}. One word may be a greeting. */
    private static boolean namesPerson(SpeakerLabel label, boolean followsField) {
        String value = TITLE.matcher(label.rest()).replaceAll("");
        return SpeakerNames.isRole(label.name())
                && mayBeField(label)
                && (SpeakerNames.looksLikeName(value) || value.matches("\\d+"))
                && !value.matches(".*[.,’'].*|(?i)(hi|hello|hey|good|hallo) .*")
                && (followsField || label.rest().matches(".*[\\s\\d].*"));
    }
}
